package dev.kindling.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kindling.kernel.assist.Completion;
import dev.kindling.kernel.assist.Completion.Kind;
import dev.kindling.kernel.assist.Completions;
import dev.kindling.kernel.assist.Documentation;
import dev.kindling.kernel.assist.Fix;
import dev.kindling.kernel.assist.Problem;
import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.notebook.Output;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Completion, documentation and checks, on one kernel in which one cell has run. */
class AssistTest {
  @TempDir static Path folder;
  private static TestKernel kernel;

  @BeforeAll
  static void start() {
    kernel = new TestKernel(folder);
    kernel.print(
        """
        var nums = sc.parallelize(List.of(1, 2, 3));
        var lines = sc.parallelize(List.of("a b"));
        var ds = spark.createDataset(List.of("a b"), Encoders.STRING());
        var df = spark.range(3).toDF("a");
        /** Doubles {@code x}. */
        int twice(int x) { return 2 * x; }
        record Person(String name, int age) {}
        """);
  }

  @AfterAll
  static void stop() {
    kernel.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          nu‸ // after the cursor                                        | nums        | VARIABLE
          tw‸                                                            | twice       | METHOD
          var fresh = List.of(new scala.Tuple2<>(1, "b")); fresh.get(0)._2().toUpperC‸ | toUpperCase | METHOD
          int own(int n) { return n; } ow‸                               | own         | METHOD
          lines.mapToPair(line -> new Tuple2<>(line.toLowerC‸            | toLowerCase | METHOD
          nums.map(n -> { return n.intV‸                                 | intValue    | METHOD
          nums.aggregate("", (a, b) -> a.conc‸, (a, b) -> a)             | concat      | METHOD
          class A { int field; void f() { fie‸                           | field       | FIELD
          Map<String, Intege‸> m;                                        | Integer     | TYPE
          lines.map(String::toUpperC‸                                    | toUpperCase | METHOD
          import org.apache.sp‸                                          | spark       | PACKAGE
          import java.util.regex.*; Matche‸                              | Matcher     | TYPE
          %cla‸                                                          | %classpath  | OTHER
          """)
  void completes(String typed, String expected, Kind kind) {
    String code = typed.replace("‸", "");
    Completions found = kernel.session.complete(code, typed.indexOf('‸')).join();

    assertThat(found.matches().getFirst())
        .extracting(Completion::text, Completion::kind)
        .containsExactly(expected, kind);
    assertThat(expected).startsWith(code.substring(found.start(), found.end()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "nums.", "df.", "nums.rdd().", "import ", "import org.apache.spark."})
  void completionShowsNothingOfTheInsides(String code) {
    List<Completion> matches = kernel.session.complete(code, code.length()).join().matches();

    assertThat(matches)
        .isNotEmpty()
        .extracting(Completion::text)
        .doesNotContain("dev", "lineage", "embedded", "ActiveCluster");
    assertThat(matches.toString()).doesNotContain("kindling", "$", "REPL");
  }

  @Test
  void textAndCommentsAreNotCompleted() {
    assertThat(kernel.session.complete("\"nu\"", 3).join().matches()).isEmpty();
    assertThat(kernel.session.complete("// nu", 5).join().matches()).isEmpty();
  }

  @Test
  void answersWhileACellRuns() {
    var run = kernel.startAndAwaitOutput("int early = 1; System.out.println(); while (true) {}");

    assertThat(kernel.session.complete("nums.cou", 8).join().matches())
        .extracting(Completion::text)
        .contains("count");
    assertThat(check("early + late")).extracting(Problem::start).containsExactly(8);
    assertThat(kernel.session.variables().join()).isEmpty();
    kernel.session.stop();
    assertThat(run.join().state()).isEqualTo(CellRun.State.FAILED);
  }

  @Test
  void documentsTheNameOrElseTheCallAroundIt() {
    assertThat(document("twice(1 + "))
        .containsExactly(new Documentation("int twice(int x)", "Doubles x."));
    assertThat(document("twice(nums"))
        .extracting(Documentation::signature)
        .containsExactly("JavaRDD<Integer> nums");
    assertThat(document("new Person("))
        .extracting(Documentation::signature)
        .containsExactly("new Person(String name, int age)");
    assertThat(document("df.filter("))
        .extracting(Documentation::signature)
        .hasSize(3)
        .contains("Dataset<Row> filter(Column condition)");
  }

  @Test
  void documentsSparksApiAndTheHelpers() {
    assertThat(document("nums.reduce(").getFirst().text()).startsWith("Action: ");
    assertThat(document("plan(").getFirst().text()).contains("runs no job");
  }

  @Test
  void documentsTheJdkFromItsSources() {
    assumeTrue(Files.exists(Path.of(System.getProperty("java.home"), "lib", "src.zip")));
    Documentation found = document("\"a\".repeat(").getFirst();

    assertThat(found.signature()).isEqualTo("String repeat(int count)");
    assertThat(found.text()).contains("repeated count times").doesNotContain("{@", "<p>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ds.map(s -> s.length()).first()                          | needs an Encoder   | 3
          spark.createDataset(List.of(7)).first()                  | needs an Encoder   | 7
          lines.flatMap(s -> Arrays.asList(s.split(" "))).count()  | give an Iterator   | 2
          lines.flatMap(s -> s.split(" ")).count()                 | give an Iterator   | 2
          df.filter(col("a") == col("a")).count()                  | Java's operators   | 3
          df.filter(col("a") > 0 && !(1 < col("a"))).count()       | Java's operators   | 1
          Pattern.quote("a").length()                              | cannot find symbol | 5
          printf("%d%n", 4);                                       | System.out.printf  | 4
          """)
  void aMistakeIsExplainedAndMendedBeforeAndAfterItRuns(
      String code, String explanation, String result) {
    Problem problem = check(code).getFirst();
    Output.Mark mark = kernel.fail(code).marks().getFirst();

    assertThat(List.of(problem.message(), mark.message()))
        .allMatch(text -> text.contains(explanation));
    assertThat(mark.fixes()).isEqualTo(problem.fixes());
    assertThat(kernel.print(problem.fixes().getFirst().applyTo(code))).isEqualTo(result + "\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ds.filter(s -> s.isEmpty()).count()", "lit(col(\"a\") == col(\"a\"))"})
  void whatCompilesButMisleadsIsWarnedOf(String code) {
    Problem problem = check(code).getFirst();
    CellRun run = kernel.run(code);

    assertThat(run.state()).isEqualTo(CellRun.State.SUCCEEDED);
    assertThat(run.outputs().getFirst()).asString().contains("Warning at cell", problem.message());
    assertThat(check(problem.fixes().getFirst().applyTo(code))).isEmpty();
  }

  @Test
  void anOutputFolderThatExistsIsFoundInTime() {
    String code = "df.write().json(\"out\");";
    assertThat(check(code)).isEmpty();
    kernel.print(code);

    List<Fix> fixes = check(code).getFirst().fixes();
    assertThat(kernel.fail(code).marks().getFirst().fixes()).isEqualTo(fixes).hasSize(2);
    fixes.forEach(fix -> kernel.print(fix.applyTo(code)));
    assertThat(folder.resolve("out-2")).isDirectory();
    assertThat(kernel.fail("nums.saveAsTextFile(\"out\");").report().getLast())
        .contains("delete the folder first");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          nums.map(lambda x: x + 1)                 | PySpark
          from pyspark.sql import SparkSession      | PySpark
          df = spark.read.csv("a", header=True)     | PySpark
          val n = 1                                 | Scala
          nums.reduce(_ + _)                        | Scala
          df.filter($"a" > 1)                       | Scala
          """)
  void anotherLanguageIsRecognised(String code, String language) {
    assertThat(List.of(check(code).getFirst().message(), kernel.fail(code).message()))
        .allMatch(
            text ->
                text.startsWith("This looks like " + language) && text.contains("%help pyspark"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "int k = 1; k++; nums.map(k -> k + 1); Runnable r = () -> twice(k); String k = \"\";"
            + " k.length()",
        "var nums = nums.map(n -> n + 1); int unset; unset++;",
        "long twice(long x) { return x; } int small = twice(1);",
        "static final int LIMIT = 3; private static int limit() { return LIMIT; }",
        "nums.foreach(n -> {})",
        "while (true) {} twice(1)",
        "new Person(\"a\", 1); record Person(String name) {} new Person(\"a\")",
        "%maven a:b:1\nimport a.b.C; new C()",
        "var lambda = true; var val = lambda ? 'a' : 'b';",
        "Column c = col(\"a\"); if (c == null) { System.out.println(\"no \" + c); }"
      })
  void whatACellMayDoRaisesNoAlarm(String code) {
    assertThat(check(code)).isEmpty();
  }

  @Test
  void unrunCellsAboveCountAndNothingRuns() {
    List<String> above =
        List.of(
            "import java.util.regex.*;",
            "var word = Pattern.compile(\"a\"); new File(\"ran\").createNewFile();",
            "var match = word.matcher(\"a\");");
    String code = "match.find(); match.nope();";

    assertThat(kernel.session.check(code, above).join())
        .extracting(each -> code.substring(each.start(), each.end()))
        .containsExactly("match.nope");
    assertThat(folder.resolve("ran")).doesNotExist();
    assertThat(kernel.fail("word").message()).contains("cannot find symbol");
  }

  @Test
  void aLongChainOfUnrunCellsIsStillChecked() {
    List<String> above =
        IntStream.range(0, 2_000)
            .mapToObj(i -> "var r%d = r%d.distinct();".formatted(i + 1, i))
            .toList();

    assertThat(kernel.session.check("r2000.count(); nope();", above).join())
        .extracting(Problem::start)
        .containsExactly(15);
  }

  @Test
  void anyTextIsAnsweredWithPlacesInsideIt() {
    String whole =
        "%time\n"
            + "record P(int x) {} /* ü */ var r = nums.map(n -> { return new P(n); });\n"
            + "r.first().x() + \"😀\"";
    RandomGenerator random = new Random(8);
    for (int round = 0; round < 25; round++) {
      int cut = random.nextInt(whole.length());
      String code =
          whole.substring(0, cut) + whole.substring(random.nextInt(cut, whole.length() + 1));

      assertThat(kernel.session.complete(code, cut).join().start()).as(code).isBetween(0, cut);
      assertThat(check(code))
          .as(code)
          .allMatch(
              each ->
                  0 <= each.start() && each.start() < each.end() && each.end() <= code.length());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "int f() {|false",
        "twice(1,|false",
        "1 +|false",
        "%%sql SELECT 1|false",
        "%%sql SELECT 1;|true",
        "nums|true",
        "%help|true"
      })
  void tellsWhetherAPromptShouldReadOn(String code, boolean complete) {
    assertThat(kernel.session.isComplete(code).join()).isEqualTo(complete);
  }

  private static List<Problem> check(String code) {
    return kernel.session.check(code, List.of()).join();
  }

  private static List<Documentation> document(String code) {
    return kernel.session.document(code, code.length()).join();
  }

  @Test
  void completesNamesOfCellsThatHaveNotRun() {
    List<String> above = List.of("var later = nums.map(n -> \"x\" + n);");
    String code = "later.first().toUpperC";
    assertThat(kernel.session.complete(code, code.length(), above).join().matches())
        .extracting(Completion::text)
        .containsExactly("toUpperCase");
  }
}
