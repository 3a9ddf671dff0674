package dev.kindling.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.NotebookException;
import dev.kindling.kernel.notebook.NotebookFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs each script in {@code src/test/cases}, and compares what each cell prints. */
class ConformanceTest {
  private static final Path CASES = Path.of("src/test/cases");

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicContainer> cases() throws IOException {
    return Files.list(CASES)
        .filter(NotebookFile::isNotebook)
        .sorted()
        .map(
            script ->
                DynamicContainer.dynamicContainer(
                    script.getFileName().toString(), cellsOf(script)));
  }

  private Stream<DynamicTest> cellsOf(Path script) {
    try {
      List<Cell> cells = NotebookFile.read(script).cells();
      Map<String, String> expected = expectedFor(script);
      assertThat(cells).extracting(Cell::title).containsExactlyElementsOf(expected.keySet());
      var kernel = new TestKernel(Files.createDirectory(folder.resolve(script.getFileName())));
      return cells.stream()
          .map(
              cell ->
                  DynamicTest.dynamicTest(
                      cell.title(),
                      () ->
                          assertThat(kernel.print(cell.source()))
                              .as(cell.title())
                              .isEqualTo(expected.get(cell.title()))))
          .onClose(kernel::close);
    } catch (IOException | NotebookException e) {
      throw new AssertionError(e);
    }
  }

  static Map<String, String> expectedFor(Path script) throws IOException {
    String printed = Files.readString(Path.of(script.toString().replace(".jsh", ".out")));
    Map<String, String> byCell = new LinkedHashMap<>();
    Stream.of(printed.split("(?m)^## cell "))
        .skip(1)
        .map(part -> part.split("\n", 2))
        .forEach(part -> byCell.put(part[0], part[1]));
    return byCell;
  }
}
