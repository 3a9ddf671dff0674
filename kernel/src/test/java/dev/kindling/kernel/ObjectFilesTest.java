package dev.kindling.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A cell's class has another name in each kernel, and its saved objects must be read all the same.
 */
class ObjectFilesTest {
  private static final String CLASSES =
      """
      enum Kind { OAK }
      record Tree(Kind kind, int[] rings, Tree[] saplings) implements Serializable {}
      class Wood implements Serializable { Tree first; Wood(Tree first) { this.first = first; } }
      """;

  @Test
  void laterKernelReadsObjectsOfCellClasses(@TempDir Path folder) {
    try (var first = new TestKernel(folder)) {
      first.print(CLASSES);
      first.print(
          "sc.parallelize(List.of(new Wood(new Tree(Kind.OAK, new int[] {7}, new"
              + " Tree[0])))).saveAsObjectFile(\"wood\");");
    }
    try (var later = new TestKernel(folder)) {
      assertThat(later.fail("sc.objectFile(\"wood\").count()").message())
          .contains("Wood", "Declare it");

      later.print(CLASSES);
      assertThat(
              later.print(
                  "sc.<Wood>objectFile(\"wood\").map(wood -> wood.first.kind() + \"\" +"
                      + " wood.first.rings()[0]).collect()"))
          .isEqualTo("[OAK7]\n");

      later.print("class Wood implements Serializable { long size; }");
      assertThat(later.fail("sc.objectFile(\"wood\").count()").message())
          .contains("fields are no longer those");
    }
  }
}
