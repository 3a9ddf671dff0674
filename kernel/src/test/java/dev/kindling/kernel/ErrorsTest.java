package dev.kindling.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.notebook.Output;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ErrorsTest {
  private static TestKernel kernel;

  @BeforeAll
  static void start(@TempDir Path folder) {
    kernel = new TestKernel(folder);
  }

  @AfterAll
  static void close() {
    kernel.close();
  }

  /** The text that a failure's first mark covers, with its line number. */
  private static String marked(String code) {
    Output.Mark mark = kernel.fail(code).marks().getFirst();
    String line = code.split("\n")[mark.site().line() - 1];
    return mark.site().line()
        + ":"
        + line.substring(mark.column(), Math.min(line.length(), mark.column() + mark.length()));
  }

  private static List<String> frames(Output.Failure failure) {
    return failure.report().stream()
        .filter(line -> line.startsWith("  at "))
        .map(line -> line.replaceFirst("  at cell \\d+, ", ""))
        .toList();
  }

  @Test
  void magicBelowCodeIsToldWhereItBelongs() {
    assertThat(kernel.fail("int early = 1;\n%conf spark.a 1").message())
        .contains("above a cell's code");
  }

  @Test
  void compileErrorIsMarkedInALaterSnippet() {
    assertThat(marked("int fine = 1; // ok\n\n  int wrong = \"text\";")).isEqualTo("3:\"text\"");
  }

  @Test
  void markIsNotShiftedByRenamedPackages() {
    assertThat(marked("System.out.println(new scala.Tuple2<>(new scala.Tuple2<>(1, 2), nothing));"))
        .isEqualTo("1:nothing");
  }

  @Test
  void markInAChainIsOnTheLineOfTheCall() {
    assertThat(marked("sc.parallelize(List.of(1))\n  .map(n -> n)\n  .colect()"))
        .isEqualTo("3:.colect");
  }

  @Test
  void unknownNameInAMethodIsAnErrorAtOnce() {
    assertThat(marked("int broken() {\n  return missing + 1;\n}")).isEqualTo("2:missing");
  }

  @Test
  void unclosedBraceFailsBeforeAnythingRuns() {
    CellRun run = kernel.run("System.out.println(\"ran\");\nfor (;;) {");
    assertThat(TestKernel.textOf(run)).isEmpty();
    assertThat(run.failure().orElseThrow().name()).isEqualTo("Compile error");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "var answer = ask(;",
        "var answer = aks();",
        "int answer = \"text\";",
        "Unknown answer = null;",
        "int ask() { return \"text\"; }"
      })
  void redeclarationThatDoesNotCompileLosesNothing(String typo) {
    kernel.print("int asked = 0;\nint ask() { return 41 + ++asked; }\nvar answer = ask();");
    assertThat(kernel.fail(typo).name()).isEqualTo("Compile error");
    assertThat(kernel.print("answer + \" \" + ask()")).isEqualTo("42 43\n");
  }

  @Test
  void rejectedClassDoesNotSpoilLaterCells() {
    kernel.fail("class Broken { int number = \"text\"; }");
    assertThat(
            kernel.print(
                "var sum = new Comparable<Integer>() { public int compareTo(Integer n) { return n +"
                    + " 1; } };\n"
                    + "sum.compareTo(1)"))
        .isEqualTo("2\n");
    assertThat(kernel.fail("new Broken()").message()).contains("cannot find symbol");
    assertThat(kernel.print("class Broken { int number = 3; }\nnew Broken().number"))
        .isEqualTo("3\n");
  }

  @Test
  void badImportIsMarkedAndKeepsTheOthers() {
    assertThat(marked("import java.text.*;\nimport java.util.Nothing;"))
        .isEqualTo("2:java.util.Nothing");
    assertThat(kernel.print("List.of(new ParsePosition(1).getIndex())")).isEqualTo("[1]\n");
  }

  @Test
  void missingPartOfSparkIsSaidToBeMissing() {
    assertThat(kernel.fail("spark.noSuchMethod()").message())
        .contains("noSuchMethod", "embedded engine");
  }

  @Test
  void undoingOneVariableLeavesItsNeighboursAlone() {
    kernel.print("int left = 1, right = 2;\nString right = \"precious\";");
    kernel.fail("int left = \"text\";");
    assertThat(kernel.print("left + right")).isEqualTo("1precious\n");
  }

  @Test
  void importOfADeclaredNameIsRefused() {
    assertThat(kernel.fail("record Entry(int id) {}\nimport java.util.Map.Entry;").message())
        .contains("its own Entry");
    assertThat(kernel.print("new Entry(1)")).isEqualTo("Entry[id=1]\n");
  }

  @Test
  void exceptionInACellsThreadNamesItsLine() {
    CellRun run =
        kernel.run(
            "Thread.ofPlatform().start(() -> {\n  throw new IllegalStateException(); }).join();");
    assertThat(run.outputs())
        .singleElement()
        .asString()
        .contains("IllegalStateException", "line 2")
        .doesNotContain("JShell");
  }

  @Test
  void compileErrorSpeaksInSparksNames() {
    assertThat(kernel.fail("String text = sc.parallelize(List.of(1));").message())
        .contains("JavaRDD")
        .doesNotContain("kindling");
  }

  @Test
  void exceptionShowsOnlyTheUsersFrames() {
    kernel.print(
        """
        // overloads share a class
        int half(int n) {

          return 2 / n;
        }
        int half(String text) {
          return half(Integer.parseInt(text));
        }\
        """);
    Output.Failure failure = kernel.fail("int before = 1;\nvar result =\n  half(\"0\");");
    assertThat(failure.report().getFirst()).isEqualTo("ArithmeticException: / by zero");
    assertThat(frames(failure))
        .containsExactly(
            "line 4, in half: return 2 / n;",
            "line 7, in half: return half(Integer.parseInt(text));",
            "line 3: half(\"0\");");
  }

  @Test
  void failingTaskNamesItsStagePartitionAndLine() {
    Output.Failure failure =
        kernel.fail(
            "var parsed = sc.parallelize(List.of(\"1\", \"2\", \"x\"), 3)\n"
                + "  .map(text -> Integer.parseInt(text));\n"
                + "parsed.count()");
    assertThat(failure.message())
        .containsPattern("stage \\d+, partition 2")
        .contains("NumberFormatException");
    assertThat(frames(failure))
        .containsExactly("line 3: parsed.count()", "line 2: .map(text -> Integer.parseInt(text));");
  }

  @Test
  void rerunCellIsKnownByItsLatestRun() {
    String code = "int explode() { throw new IllegalStateException(); }\nint never = explode();";
    kernel.run(code);
    CellRun again = kernel.run("\n" + code);
    String cell = "  at cell " + again.executionCount();
    assertThat(again.failure().orElseThrow().report())
        .filteredOn(line -> line.startsWith(cell))
        .extracting(line -> line.substring(cell.length(), line.indexOf(':')))
        .containsExactly(", line 2, in explode", ", line 3");
  }

  @Test
  void missingInputNamesTheFile() {
    Output.Failure failure = kernel.fail("sc.textFile(\"absent.txt\").count()");
    assertThat(failure.message()).contains("absent.txt");
    assertThat(frames(failure)).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sc.parallelize(List.of(1), 0).count()",
        "sc.parallelize(List.of(1)).repartition(0)",
        "repartitionVsCoalesce(sc.parallelize(List.of(1)), 0)"
      })
  void zeroPartitionsAreRefused(String code) {
    Output.Failure failure = kernel.fail(code);
    assertThat(failure.message()).containsIgnoringCase("partition").contains("0");
    assertThat(frames(failure)).containsExactly("line 1: " + code);
  }

  @Test
  void endlessRecursionIsReportedBriefly() {
    Output.Failure failure = kernel.fail("int down(int n) { return down(n + 1) + 1; }\ndown(0)");
    assertThat(failure.name()).isEqualTo("StackOverflowError");
    assertThat(failure.report()).hasSizeLessThan(5);
  }

  @Test
  void variableOfARedeclaredClassIsReported() {
    kernel.print("record Spot(int x) {}\nSpot spot = new Spot(1);");
    assertThat(kernel.run("record Spot(int x, int y) {}").outputs())
        .singleElement()
        .asString()
        .contains("'spot' is now null");
  }

  @ParameterizedTest
  @CsvSource({
    "%cluster cores=0,cores must be from 1",
    "%cluster cores=many,whole number",
    "%cluster memory=12,unit",
    "%cluster nodes=2,nodes=2",
    "%clutser,there is no %clutser"
  })
  void badMagicNamesTheCause(String magic, String cause) {
    assertThat(kernel.fail(magic).message()).contains(cause);
  }
}
