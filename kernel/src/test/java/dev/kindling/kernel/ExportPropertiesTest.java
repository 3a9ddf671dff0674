package dev.kindling.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.export.ExportException;
import dev.kindling.kernel.export.JobExport;
import dev.kindling.kernel.io.Folders;
import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.kernel.program.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import net.jqwik.api.statistics.Statistics;

/** Whatever cells do with their variables, an export is refused or prints what they print. */
class ExportPropertiesTest extends ProgramFixture {
  private static final String START =
      """
      int a = 1, b = 2;
      int f(int n) { return n + 1; }
      int g(int n) { return f(n) * 2; }
      void act() {}
      JavaRDD<Integer> rdd = sc.parallelize(List.of(1), 1);
      java.util.function.IntSupplier later = () -> 0;\
      """;
  private static final String REPORT =
      "System.out.println(a + \" \" + b + \" \" + g(0) + \" \" + later.getAsInt() +"
          + " rdd.collect());";

  /** In each, $ stands for a variable. */
  private static final List<String> CELLS =
      List.of(
          "$ += 3;",
          "int $ = f(5);",
          "int f(int n) { return n + $; }",
          "int g(int n) { return f(n) - $; }",
          "void act() { $++; }",
          "act();",
          "rdd = rdd.map(n -> n * 3 + $);",
          "rdd = rdd.map(n -> g(n));",
          "for (int i = 0; i < 2; i++) { $++; rdd = rdd.map(n -> n + $); }",
          "java.util.function.IntSupplier later = () -> $;",
          "java.util.function.IntSupplier later = () -> f(0);",
          "List.of(1, 2).forEach(n -> $ += n);",
          "Stream.of(1).map(n -> g(n) + $).toList()",
          """
          class Add implements Function<Integer, Integer> { public Integer call(Integer n) { return n + $; } }
          rdd = rdd.map(new Add());\
          """,
          REPORT);

  private TestKernel kernel;

  @BeforeProperty
  void start() throws IOException {
    folder = Files.createTempDirectory("export");
    kernel = new TestKernel(folder);
  }

  @AfterProperty
  void stop() throws IOException {
    kernel.close();
    closeAll();
    Folders.delete(folder);
  }

  @Provide
  Arbitrary<List<String>> cells() {
    return Arbitraries.of(CELLS)
        .flatMap(cell -> Arbitraries.of("a", "b").map(variable -> cell.replace("$", variable)))
        .list()
        .ofMinSize(4)
        .ofMaxSize(8);
  }

  @Property(tries = 8, seed = "20", shrinking = ShrinkingMode.OFF)
  void isRefusedOrPrintsTheSame(@ForAll("cells") List<String> middle) throws Throwable {
    List<String> sources =
        Stream.of(List.of(START), middle, List.of(REPORT)).flatMap(List::stream).toList();
    Statistics.coverage(seen -> seen.check("exported").percentage(share -> share >= 50));
    JobExport job;
    try {
      job =
          JobExport.of(
              Notebook.of(sources.stream().map(code -> Cell.of(Cell.Kind.CODE, code)).toList()),
              "any");
    } catch (ExportException e) {
      Statistics.collect("refused");
      return;
    }
    Statistics.collect("exported");
    String source = job.files().get(Path.of("src/main/java/job/Any.java"));
    List<String> expected = sources.stream().map(kernel::print).flatMap(String::lines).toList();
    assertThat(run(new Program.Source("Any.java", source))).as(source).isEqualTo(expected);
  }
}
