package dev.kindling.installer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.io.Json;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** An application that was written for spark-submit, on each engine. */
@Timeout(value = 15, unit = TimeUnit.MINUTES)
class ProgramsTest {
  static final String JOB =
      """
      package com.example;

      import java.util.stream.IntStream;
      import org.apache.spark.SparkConf;
      import org.apache.spark.api.java.JavaSparkContext;
      import scala.Tuple2;

      public class Job {
        public static void main(String[] args) {
          var sc = new JavaSparkContext(new SparkConf().setAppName("job"));
          var numbers = sc.parallelize(IntStream.range(0, Integer.parseInt(args[0])).boxed().toList());
          var sums = numbers.mapToPair(x -> new Tuple2<>("sum", Scale.of(x))).reduceByKey(Integer::sum);
          System.out.println(numbers.getNumPartitions() + " partitions");
          sums.collect().forEach(sum -> System.out.println(sum._1 + " " + sum._2()));
          sc.stop();
        }
      }

      class Scale {
        static int of(int x) {
          return x * FACTOR;
        }
      }
      """;

  private static final String DOUBLING = JOB.replace("FACTOR", "2");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"embedded", "spark"})
  void sourceFileRunsWithItsOwnMasterAndIsProfiledByItsLines(String engine) throws IOException {
    String source =
        DOUBLING
            .replace("setAppName(\"job\")", "setAppName(\"job\").setMaster(\"local[3]\")")
            .replace("sc.stop();", "sc.stop(); System.exit(0);");
    Path file = Files.writeString(folder.resolve("Job.java"), source);
    Path profile = folder.resolve("profile.json");

    Command run = Command.run("run", file, "--engine", engine, "--profile", profile, "--", 5);

    assertThat(run.printed()).isEqualTo("3 partitions\nsum 20\n");
    JsonNode report = Json.MAPPER.readTree(profile);
    assertThat(report.path("tasks").asInt()).isEqualTo(6);
    assertThat(report.at("/jobDetails/0/site/label").asString()).isEqualTo("Job.java");
    assertThat(report.at("/jobDetails/0/site/line").asInt()).isEqualTo(14);
  }

  @ParameterizedTest
  @ValueSource(strings = {"embedded", "spark"})
  void jarBuiltAgainstSparkRunsWithTheGivenProperties(String engine) throws Exception {
    String sparksJars;
    try (Stream<Path> jars = Files.list(Session.spark().folder().resolve("jars"))) {
      sparksJars = jars.map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }
    Path jar = Repository.jar(folder.resolve("my app.jar"), "Job", DOUBLING, sparksJars);

    Command run =
        Command.run(
            "run",
            jar,
            "--engine",
            engine,
            "--class",
            "com.example.Job",
            "--conf",
            "spark.default.parallelism=7",
            "--",
            5);

    assertThat(run.printed()).isEqualTo("7 partitions\nsum 20\n");
  }

  @Test
  void failureIsGivenByTheProgramsLineAndExitCode() throws IOException {
    Path file = Files.writeString(folder.resolve("Job.java"), DOUBLING);
    Command thrown = Command.run("run", file, "--", "five");
    assertThat(thrown.exitCode()).isEqualTo(1);
    assertThat(thrown.err()).contains("NumberFormatException", "Job.java, line 11");

    Files.writeString(file, "");
    assertThat(Command.run("run", file).err()).contains("Job.java failed", "main");

    Files.writeString(file, "void main() { System.exit(3); }");
    Command exited = Command.run("run", file);
    assertThat(exited.exitCode()).isEqualTo(1);
    assertThat(exited.err()).contains("code 3");
  }

  @Test
  void exitThatCutsACellShortIsNoSuccess() throws IOException {
    Files.writeString(folder.resolve("Exit.java"), "void main() { System.exit(0); }");
    Path script =
        Files.writeString(folder.resolve("a.jsh"), "%run Exit.java\nSystem.out.println(1);");
    assertThat(Command.run("run", script).exitCode()).isEqualTo(1);
  }

  @Test
  void programIsNotOverWhileItsThreadsRun() throws IOException {
    String source =
        """
        void main() {
          Thread first = Thread.currentThread();
          new Thread(() -> {
            while (first.getState() == Thread.State.RUNNABLE) Thread.onSpinWait();
            java.util.concurrent.locks.LockSupport.parkNanos(300_000_000);
            System.out.println("late");
          }).start();
        }
        """;
    Path file = Files.writeString(folder.resolve("Late.java"), source);
    assertThat(Command.run("run", file).printed()).isEqualTo("late\n");
  }
}
