package dev.kindling.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.export.JobExport;
import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.kernel.notebook.NotebookFile;
import dev.kindling.kernel.program.Program;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An exported job compiles against Spark alone, and prints what its notebook prints. */
class ExportedJobTest extends ProgramFixture {
  /** Cells that look for a variable's name in an error, which only a kernel puts there. */
  private static final Set<String> ABOUT_THE_KERNEL =
      Set.of(
          "unserializable-variable-is-named",
          "use-outside-any-function-is-named",
          "standard-input-is-empty");

  private static final Set<String> REFUSED =
      Set.of(
          "comparator-keeps-its-variable",
          "comparator-lambda-with-a-cast",
          "record-as-a-function",
          "method-reference-to-a-record",
          "function-in-a-variable-calls-another",
          "each-task-counts-in-its-own-copy",
          "write-by-a-function-on-the-driver-is-kept",
          "redeclared-variable-stays-one-variable",
          "pasted-program-runs",
          "pasted-session-may-stop",
          "variable-of-an-unrelated-to-string-does-no-harm",
          "partitions-prints-records-that-read-a-variable");

  @ParameterizedTest
  @ValueSource(strings = {"notebook", "rdd-core", "cells"})
  void printsWhatTheCaseExpects(String name) throws Throwable {
    Path script = Path.of("src/test/cases", name + ".jsh");
    Map<String, String> expected = ConformanceTest.expectedFor(script);
    expected
        .keySet()
        .removeIf(title -> ABOUT_THE_KERNEL.contains(title) || REFUSED.contains(title));
    List<Cell> cells =
        NotebookFile.read(script).cells().stream()
            .filter(cell -> expected.containsKey(cell.title()))
            .map(
                cell ->
                    cell.withSource(
                        cell.source().replaceAll("\"(\\w+\\.txt)\"", "\"" + folder + "/$1\"")))
            .toList();
    assertThat(exportAndRun(cells)).isEqualTo(String.join("", expected.values()).lines().toList());
  }

  @Test
  void printsWhatAKernelDoes() throws Throwable {
    List<Cell> cells = NotebookFile.read(Path.of("src/test/export/variables.jsh")).cells();
    var expected = new StringBuilder();
    try (var kernel = new TestKernel(folder)) {
      cells.stream()
          .filter(cell -> cell.kind() == Cell.Kind.CODE)
          .forEach(cell -> expected.append(kernel.print(cell.source())));
    }
    assertThat(exportAndRun(cells)).isEqualTo(expected.toString().lines().toList());
  }

  @Test
  void runsAPastedProgramWithItsArguments() throws Throwable {
    String program =
        """
        package com.example;

        public class Count {
          public static void main(String[] args) {
            try (var context = new JavaSparkContext(new SparkConf().setAppName("count"))) {
              System.out.println(context.parallelize(List.of(args)).count());
            }
          }
        }\
        """;
    assertThat(exportAndRun(List.of(Cell.of(Cell.Kind.CODE, program)), "a", "b"))
        .containsExactly("2");
  }

  private List<String> exportAndRun(List<Cell> cells, String... arguments) throws Throwable {
    JobExport job = JobExport.of(Notebook.of(cells), "sample.jsh");
    job.writeTo(folder);
    Path source = folder.resolve("src/main/java/job/Sample.java");
    SparkJars.compile(List.of(source), job.release(), folder.resolve("classes"));
    return run(new Program.Source("Sample.java", Files.readString(source)), arguments);
  }
}
