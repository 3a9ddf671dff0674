package dev.kindling.benchmarks;

import dev.kindling.kernel.export.JobExport;
import dev.kindling.kernel.io.Folders;
import dev.kindling.kernel.launch.KernelCommand;
import dev.kindling.kernel.launch.SparkHome;
import dev.kindling.kernel.launch.SparkSubmit;
import dev.kindling.kernel.notebook.NotebookFile;
import dev.kindling.kernel.setup.EngineChoice;
import dev.kindling.kernel.setup.Setup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Spark as an expert would set it up for this machine. */
final class TunedSpark {
  private static final String CORES = String.valueOf(Runtime.getRuntime().availableProcessors());
  private static final String MASTER = "local[" + CORES + "]";

  private static final Map<String, String> PROPERTIES =
      Map.of(
          "spark.serializer",
          "org.apache.spark.serializer.KryoSerializer",
          "spark.default.parallelism",
          CORES,
          "spark.sql.shuffle.partitions",
          CORES,
          "spark.ui.enabled",
          "false");

  private static final String QUIET =
      """
      rootLogger.level = off
      """;

  private TunedSpark() {}

  /** A {@code kindling run} command, sent to this Spark. */
  static ProcessBuilder throughKindling(List<String> run) {
    List<String> command = new ArrayList<>(run);
    command.addAll(List.of("--engine", "spark", "--master", MASTER));
    PROPERTIES.forEach((name, value) -> command.addAll(List.of("--conf", name + "=" + value)));
    return new ProcessBuilder(command);
  }

  /** A script, exported and compiled beforehand, under spark-submit with nothing of Kindling's. */
  static ProcessBuilder alone(Path script) throws Exception {
    SparkHome spark = KernelCommand.installed().sparkHome(_ -> {});
    JobExport job = JobExport.of(NotebookFile.read(script), "benchmark.jsh");
    Path project = script.resolveSibling("job");
    Folders.delete(project);
    job.writeTo(project);
    Path classes = Files.createDirectory(project.resolve("classes"));
    Files.writeString(classes.resolve("log4j2.properties"), QUIET);
    Path source = project.resolve("src/main/java/" + job.mainClass().replace('.', '/') + ".java");
    Path javac = Path.of(System.getProperty("java.home"), "bin", "javac");
    var compile =
        new ProcessBuilder(
            javac.toString(),
            "-proc:none",
            "-cp",
            spark.classPath(),
            "-d",
            classes.toString(),
            source.toString());
    if (compile.inheritIO().start().waitFor() != 0) {
      throw new IOException(source + " does not compile");
    }
    List<String> options = new ArrayList<>();
    PROPERTIES.forEach((name, value) -> options.add("-D" + name + "=" + value));
    return new SparkSubmit(spark, System.getenv(), Setup.of(new EngineChoice(true, MASTER)))
        .invocation(classes.toString(), List.of(), options, job.mainClass())
        .builder();
  }
}
