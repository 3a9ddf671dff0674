package dev.kindling.kernel.program.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.api.cell.Halt;
import dev.kindling.kernel.ProgramFixture;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.program.Program;
import dev.kindling.profile.event.CallSite;
import java.lang.classfile.ClassFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceProgramTest extends ProgramFixture {
  private static Program.Source job(String code) {
    return new Program.Source("Job.java", code);
  }

  /** A program whose main has these lines, from line 3 on. */
  private static Program.Source main(String body) {
    return job(
        """
        import java.util.*; import org.apache.spark.*; import org.apache.spark.api.java.*;
        public class Job { public static void main(String[] args) throws Exception {
        %s
        } }
        """
            .formatted(body));
  }

  @Test
  void runsAsTheOrdinaryJavaThatItIs() throws Throwable {
    Path words = Files.writeString(folder.resolve("words.txt"), "to be or\nnot to be\n");
    var wordCount =
        job(
            """
            package org.apache.spark.examples;

            import java.util.List;
            import org.apache.spark.SparkConf;
            import org.apache.spark.api.java.JavaSparkContext;
            import scala.Tuple2;

            class Words {
              static List<String> of(String line) { return List.of(line.split(" ")); }
            }

            public final class Job {
              private static int step = 1;

              public static void main(String[] args) {
                try (var sc = new JavaSparkContext(new SparkConf().setAppName("org.apache.spark"))) {
                  sc.setLogLevel("warn");
                  var counts = sc.textFile(args[0]).flatMap(line -> Words.of(line).iterator())
                      .mapToPair(word -> new Tuple2<>(word, step)).reduceByKey(Integer::sum);
                  System.out.println(counts.sortByKey().collect());
                  System.out.println(Job.class.getName() + " " + sc.appName() + " " + step++);
                }
              }
            }
            """);
    List<String> expected =
        List.of(
            "[(be,2), (not,1), (or,1), (to,2)]",
            "org.apache.spark.examples.Job org.apache.spark 1");
    assertThat(run(wordCount, words.toString())).isEqualTo(expected);
    assertThat(run(wordCount, words.toString())).as("a second run").isEqualTo(expected);
    assertThat(callSites).contains(new CallSite("the-cell", "Job.java", 19));
    assertThat(program.find("Job.java", 12)).contains(new CallSite("the-cell", "Job.java", 12));
    assertThat(program.find("RDD.scala", 12)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "void main() { IO.println(List.of(\"ran\").getFirst()); }",
        "public class OtherName { void main(String[] args) { IO.println(\"ran\"); } }",
        "class Job extends Base {} class Base { static void main() { IO.println(\"ran\"); } }",
        "\uFEFFclass Job { void main() {}\r\n"
            + " static void main(String... a) { IO.println(\"ran\"); } }"
      })
  void findsMainAsTheJavaCommandDoes(String code) throws Throwable {
    assertThat(run(job(code))).containsExactly("ran");
  }

  @Test
  void withoutMainIsRefused() {
    assertThat(failureOf(job("class Job { private static void main(String[] a) {} }")).message())
        .isEqualTo("There is no method main(String[]) in Job.");
    assertThat(failureOf(job("")).message()).contains("no method main");
  }

  @Test
  void onlyATaskThatMissesPartOfTheJdkIsBlamedOnAnExecutorsJava() {
    String missing = "throw new NoSuchMethodError(\"'Object java.util.List.getFirst()'\");";
    String inTask = "new JavaSparkContext().parallelize(List.of(0)).foreach(n -> { %s });";
    assertThat(failureOf(main(inTask.formatted(missing))).report().getLast())
        .contains("older Java");
    assertThat(failureOf(main(missing)).report()).noneMatch(line -> line.contains("older Java"));
  }

  @Test
  void compileErrorIsMarkedInTheUsersText() {
    String line = "org.apache.spark.SparkConf c = new org.apache.spark.SparkConf(); c.nothing();";
    Output.Mark mark = failureOf(main(line)).marks().getFirst();
    assertThat(mark.site()).isEqualTo(new CallSite("the-cell", "Job.java", 3));
    assertThat(line.substring(mark.column(), mark.column() + mark.length())).isEqualTo("c.nothing");
    assertThat(mark.message())
        .contains("org.apache.spark.SparkConf", "--engine spark")
        .doesNotContain("kindling");
  }

  @Test
  void failureInATaskShowsTheProgramsLines() {
    Output.Failure failure =
        failureOf(
            main(
                """
                var inverses = new JavaSparkContext().parallelize(List.of(0)).map(n -> 1 / n);
                inverses.count();\
                """));
    assertThat(failure.name()).isEqualTo("SparkException");
    assertThat(failure.report())
        .contains("  at Job.java, line 4, in main: inverses.count();")
        .contains("Caused by ArithmeticException: / by zero")
        .hasSizeLessThan(6);
    assertThat(failure.marks()).extracting(mark -> mark.site().line()).containsExactly(4, 3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"int n = 1; | 17", "java.util.List.of(1).getFirst(); | 21", "IO.println(); | 25"})
  void forSparkTakesTheLowestReleaseThatWillDo(String statement, int release) throws Exception {
    load(job("class Job { static void main(String[] a) { " + statement + " } }"), Map.of());
    try (var jar = new JarFile(program.jars().getFirst().toFile())) {
      byte[] bytes = jar.getInputStream(jar.getEntry("Job.class")).readAllBytes();
      assertThat(ClassFile.of().parse(bytes).majorVersion())
          .isEqualTo(ClassFile.JAVA_17_VERSION + release - 17);
    }
  }

  @Test
  void stopEndsItsLoops() throws Exception {
    load(main("System.getProperties().put(\"looping\", true); while (true) {}"));
    var thrown = new CompletableFuture<Throwable>();
    Thread thread =
        Thread.ofPlatform()
            .daemon()
            .start(
                () -> {
                  try {
                    program.runMain(List.of());
                  } catch (Throwable e) {
                    Halt.clear();
                    thrown.complete(e);
                  }
                });
    while (System.getProperties().remove("looping") == null && thread.isAlive()) {
      Thread.onSpinWait();
    }
    Halt.request(thread);
    assertThat(thrown.get()).isInstanceOf(Halt.Halted.class);
  }

  @Test
  void logsThroughTheApisThatSparkBrings() throws Throwable {
    List<String> printed =
        run(
            main(
                """
                var sc = new JavaSparkContext();
                sc.setLogLevel("INFO");
                org.apache.logging.log4j.LogManager.getLogger(Job.class).info("two {}", 2);
                org.apache.log4j.Logger.getLogger(Job.class).info("one");
                sc.setLogLevel("WARN");
                org.slf4j.LoggerFactory.getLogger(Job.class).info("hidden");
                org.slf4j.LoggerFactory.getLogger(Job.class).warn("simple");\
                """));
    assertThat(printed)
        .extracting(line -> line.substring("yy/MM/dd HH:mm:ss ".length()))
        .containsExactly("INFO Job: two 2", "INFO Job: one", "WARN Job: simple");
  }

  @Test
  void getsNoContextThatWasMadeBeforeIt() throws Throwable {
    run(main("org.apache.spark.sql.SparkSession.builder().master(\"local[7]\").getOrCreate();"));
    var next =
        main(
            """
            var spark = org.apache.spark.sql.SparkSession.builder().config("spark.x", 1).getOrCreate();
            System.out.println(spark.sparkContext().defaultParallelism());
            System.out.println(spark.sparkContext().getConf().get("spark.x"));\
            """);
    assertThat(run(next)).containsExactly("4", "1");
  }
}
