package dev.kindling.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * Runs the same scripts in turns on the embedded engine, on the Spark engine, and as a compiled job
 * on Spark alone, and prints a Markdown table.
 */
public final class Benchmarks {
  private static final int SHORT_ROUNDS = 5;
  private static final int LONG_ROUNDS = 3;

  private final Path launcher;
  private final Path scripts;
  private final Path scratch;

  private Benchmarks(Path root, Path scratch) {
    launcher = root.resolve("kindling");
    scripts = root.resolve("benchmarks/scripts");
    this.scratch = scratch;
  }

  /** Takes the project's folder. */
  public static void main(String[] arguments) throws Exception {
    Path root = Path.of(arguments[0]);
    new Benchmarks(root, Files.createDirectories(root.resolve("benchmarks/target/scratch"))).run();
  }

  private void run() throws Exception {
    Corpus.write(scratch.resolve("corpus.txt"), 50_000_000);
    System.out.println(Comparison.HEADER);
    compare(SHORT_ROUNDS, "first-job.jsh");
    List<Comparison> small = compare(SHORT_ROUNDS, "timing.jsh", "small-jobs.jsh");
    System.out.printf(
        Locale.ROOT,
        "| geometric mean of these %d | | | %.1f× | | |%n",
        small.size(),
        Comparison.geometricMean(small));
    compare(LONG_ROUNDS, "timing.jsh", "word-count.jsh", "variables.jsh");
  }

  private List<Comparison> compare(int rounds, String... parts) throws Exception {
    var text = new StringBuilder();
    for (String part : parts) {
      text.append(Files.readString(scripts.resolve(part)));
    }
    Path script = Files.writeString(scratch.resolve("benchmark.jsh"), text);
    List<String> run = List.of(launcher.toString(), "run", script.toString());
    var embedded = new Runner(new ProcessBuilder(run), scratch);
    var spark = new Runner(TunedSpark.throughKindling(run), scratch);
    var alone = new Runner(TunedSpark.alone(script), scratch);
    for (int round = 0; round < rounds; round++) {
      embedded.run();
      spark.run();
      alone.run();
    }
    List<Comparison> comparisons =
        Comparison.of(embedded.timings(), spark.timings(), alone.timings());
    comparisons.forEach(comparison -> System.out.println(comparison.row()));
    return comparisons;
  }
}
