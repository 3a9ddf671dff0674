package dev.kindling.engine.scheduler;

import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a job deals with failures, stragglers and large results, from Spark's settings.
 *
 * @param maxAttempts how often one task may fail before its job does
 * @param quantile what part of a stage's tasks must have ended before any is speculated
 * @param multiplier how many times the median a task must have run before it is
 * @param localityWait for how many microseconds a core stays idle before it takes another's task
 * @param maxResultBytes of all tasks' results when serialized, or 0 for no limit
 */
record JobPolicy(
    int maxAttempts,
    boolean speculates,
    double quantile,
    double multiplier,
    long localityWait,
    long maxResultBytes) {
  private static final Pattern MASTER_WITH_ATTEMPTS = Pattern.compile("local\\[.*,\\s*(\\d+)]");
  private static final Pattern AMOUNT = Pattern.compile("(\\d+)\\s*([a-z]*)");
  private static final Map<String, Long> MICROS =
      Map.of(
          "us", 1L, "", 1000L, "ms", 1000L, "s", 1_000_000L, "m", 60_000_000L, "min", 60_000_000L);
  private static final Map<String, Long> BYTES =
      Map.of(
          "", 1L, "b", 1L, "k", 1L << 10, "kb", 1L << 10, "m", 1L << 20, "mb", 1L << 20, "g",
          1L << 30, "gb", 1L << 30, "t", 1L << 40, "tb", 1L << 40);

  static JobPolicy of(Map<String, String> settings) {
    Matcher master = MASTER_WITH_ATTEMPTS.matcher(settings.getOrDefault("spark.master", ""));
    int attempts = master.matches() ? Integer.parseInt(master.group(1)) : 4;
    return new JobPolicy(
        read(settings, "spark.task.maxFailures", attempts, Integer::parseUnsignedInt),
        read(settings, "spark.speculation", false, JobPolicy::flag),
        read(settings, "spark.speculation.quantile", 0.5, Double::parseDouble),
        read(settings, "spark.speculation.multiplier", 3.0, Double::parseDouble),
        read(settings, "spark.locality.wait", 300_000L, text -> amount(text, MICROS)),
        read(settings, "spark.driver.maxResultSize", 1L << 30, text -> amount(text, BYTES)));
  }

  private static <T> T read(
      Map<String, String> settings,
      String key,
      T otherwise,
      java.util.function.Function<String, T> parser) {
    String text = settings.get(key);
    try {
      return text == null ? otherwise : parser.apply(text.strip().toLowerCase(Locale.ROOT));
    } catch (IllegalArgumentException | ArithmeticException e) {
      throw new IllegalArgumentException("The setting " + key + " cannot be '" + text + "'.", e);
    }
  }

  private static boolean flag(String text) {
    if (!text.equals("true") && !text.equals("false")) {
      throw new IllegalArgumentException("It must be true or false");
    }
    return text.equals("true");
  }

  private static long amount(String text, Map<String, Long> units) {
    Matcher amount = AMOUNT.matcher(text);
    Long unit = amount.matches() ? units.get(amount.group(2)) : null;
    if (unit == null) {
      throw new IllegalArgumentException(
          "It must be a whole number and one of " + new TreeSet<>(units.keySet()));
    }
    return Math.multiplyExact(Long.parseLong(amount.group(1)), unit);
  }
}
