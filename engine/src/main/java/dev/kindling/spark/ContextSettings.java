package dev.kindling.spark;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.engine.data.LiveSettings;
import dev.kindling.engine.rdd.PartitionCounts;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The settings of one context, and the default partition count that follows from them. */
final class ContextSettings {
  static final String MASTER = "spark.master";
  static final String NAME = "spark.app.name";
  private static final String PARALLELISM = "spark.default.parallelism";
  private static final Pattern LOCAL_MASTER =
      Pattern.compile("local(?:\\[(\\d{1,9}|\\*)(?:\\s*,\\s*\\d+)?])?");

  private final LiveSettings settings;
  private final boolean isAnyChosen;

  ContextSettings(SparkConf conf) {
    settings = new LiveSettings(conf.getAllAsJavaMap());
    isAnyChosen = Stream.of(MASTER, NAME, PARALLELISM).anyMatch(key -> chooses(conf, key));
  }

  Map<String, String> all() {
    return settings.all();
  }

  SparkConf current() {
    var conf = new SparkConf(false);
    settings.all().forEach(conf::set);
    return conf.setIfMissing(MASTER, "local[4]").setIfMissing(NAME, "Kindling");
  }

  int defaultParallelism() {
    SparkConf conf = current();
    int parallelism = conf.getInt(PARALLELISM, threadsOf(conf.get(MASTER)));
    PartitionCounts.requirePositive(parallelism);
    return parallelism;
  }

  OptionalInt configuredParallelism() {
    return current().contains(PARALLELISM)
        ? OptionalInt.of(defaultParallelism())
        : OptionalInt.empty();
  }

  /**
   * Whether code that asks for these settings may be given this context. Spark would always do so,
   * but a cell that is run again with another master means it.
   */
  boolean suit(SparkConf wanted) {
    SparkConf own = current();
    return (isAnyChosen || !chooses(wanted, NAME))
        && Stream.of(MASTER, PARALLELISM)
            .filter(key -> chooses(wanted, key))
            .allMatch(key -> wanted.get(key).equals(own.get(key, "")));
  }

  /** Whether the code has set this itself, and not merely loaded it from a system property. */
  private static boolean chooses(SparkConf conf, String key) {
    return conf.contains(key) && !conf.get(key).equals(System.getProperty(key));
  }

  private static int threadsOf(String master) {
    Matcher local = LOCAL_MASTER.matcher(master);
    if (!local.matches()) {
      throw new UnsupportedOperationException(
          "The embedded engine has only local masters, not " + master + ". Use the Spark engine.");
    }
    String threads = requireNonNullElse(local.group(1), "1");
    return threads.equals("*")
        ? Runtime.getRuntime().availableProcessors()
        : Integer.parseInt(threads);
  }
}
