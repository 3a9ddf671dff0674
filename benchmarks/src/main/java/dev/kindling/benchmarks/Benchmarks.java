package dev.kindling.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Runs the same scripts on Kindling and on Spark, in turns, and prints a Markdown table. */
public final class Benchmarks {
  private static final int START_ROUNDS = 5;
  private static final int JOB_ROUNDS = 3;

  private final Path scripts;
  private final Path scratch;
  private final Runner kindling;
  private final Runner spark;

  private Benchmarks(Path root, Path scratch, List<String> sparkCommand) {
    this.scripts = root.resolve("benchmarks/scripts");
    this.scratch = scratch;
    kindling = new Runner(List.of(root.resolve("kindling").toString(), "run"));
    spark = new Runner(sparkCommand);
  }

  /** Takes the project's folder, then the command that runs a script on Spark. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    if (arguments.length < 2) {
      System.err.println("Usage: benchmarks/run SPARK_COMMAND...");
      System.exit(2);
    }
    Path root = Path.of(arguments[0]);
    Path scratch = Files.createDirectories(root.resolve("benchmarks/target/scratch"));
    new Benchmarks(root, scratch, List.of(arguments).subList(1, arguments.length)).run();
  }

  private void run() throws IOException, InterruptedException {
    Corpus.write(scratch.resolve("corpus.txt"), 50_000_000);
    System.out.println("| Work | Kindling | Spark | Ratio |\n| --- | ---: | ---: | ---: |");
    compare(START_ROUNDS, "first-job.jsh");
    List<Comparison> small = compare(JOB_ROUNDS, "timing.jsh", "small-jobs.jsh");
    System.out.printf(
        Locale.ROOT,
        "| geometric mean of these %d | | | %.1f× |%n",
        small.size(),
        Comparison.geometricMean(small));
    compare(JOB_ROUNDS, "timing.jsh", "word-count.jsh");
  }

  private List<Comparison> compare(int rounds, String... parts)
      throws IOException, InterruptedException {
    var text = new StringBuilder();
    for (String part : parts) {
      text.append(Files.readString(scripts.resolve(part)));
    }
    Path script = Files.writeString(scratch.resolve("benchmark.jsh"), text);
    List<Timing> ours = new ArrayList<>();
    List<Timing> theirs = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      ours.addAll(kindling.run(script));
      theirs.addAll(spark.run(script));
    }
    List<Comparison> comparisons = Comparison.of(ours, theirs);
    comparisons.forEach(comparison -> System.out.println(comparison.row()));
    return comparisons;
  }
}
