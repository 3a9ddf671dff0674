package dev.kindling.benchmarks;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Both engines' median times for one piece of work. */
record Comparison(String name, double kindlingMillis, double sparkMillis) {
  /** Pairs timings by name. A time counts only if both engines always gave the same result. */
  static List<Comparison> of(List<Timing> kindling, List<Timing> spark) {
    return kindling.stream()
        .map(Timing::name)
        .distinct()
        .map(name -> of(name, named(name, kindling), named(name, spark)))
        .toList();
  }

  private static Comparison of(String name, List<Timing> kindling, List<Timing> spark) {
    List<String> results =
        Stream.concat(kindling.stream(), spark.stream()).map(Timing::result).distinct().toList();
    if (results.size() != 1) {
      throw new IllegalStateException(name + " gave different results: " + results);
    }
    return new Comparison(name, median(kindling), median(spark));
  }

  static double geometricMean(List<Comparison> comparisons) {
    return Math.exp(
        comparisons.stream().mapToDouble(each -> Math.log(each.ratio())).average().orElseThrow());
  }

  double ratio() {
    return sparkMillis / kindlingMillis;
  }

  String row() {
    return String.format(
        Locale.ROOT,
        "| %s | %,.2f ms | %,.0f ms | %.1f× |",
        name,
        kindlingMillis,
        sparkMillis,
        ratio());
  }

  private static List<Timing> named(String name, List<Timing> timings) {
    return timings.stream().filter(timing -> timing.name().equals(name)).toList();
  }

  private static double median(List<Timing> timings) {
    return timings.stream().mapToDouble(Timing::millis).sorted().toArray()[timings.size() / 2];
  }
}
