package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.function.value.Failures;
import dev.kindling.engine.sql.vector.Values;
import java.io.Serializable;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How often each value other than null has occurred. A second argument gives a row's weight. */
final class Frequencies implements Summary<Frequencies> {
  private static final long serialVersionUID = 1;
  private static final int ENTRY_BYTES = 100;

  private final boolean weighted;
  private final LinkedHashMap<Key, Long> counts = new LinkedHashMap<>();

  /** A value, with SQL's equality. */
  private record Key(@SuppressWarnings("serial") Object value) implements Serializable {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && Objects.equals(Values.key(value), Values.key(key.value));
    }

    @Override
    public int hashCode() {
      return Objects.hashCode(Values.key(value));
    }
  }

  Frequencies(boolean weighted) {
    this.weighted = weighted;
  }

  @Override
  public void add(Args args) {
    if (args.anyNull()) {
      return;
    }
    long weight = weighted ? args.whole(args.size() - 1) : 1;
    if (weight < 0) {
      throw Failures.illegal(
          "NEGATIVE_VALUES_IN_FREQUENCY_EXPRESSION", "A frequency cannot be " + weight + ".");
    }
    if (weight > 0) {
      counts.merge(new Key(args.get(0)), weight, Long::sum);
    }
  }

  @Override
  public void merge(Frequencies other) {
    other.counts.forEach((key, count) -> counts.merge(key, count, Long::sum));
  }

  @Override
  public long bytes() {
    return (counts.size() + 1L) * ENTRY_BYTES;
  }

  List<Object> distinct() {
    return counts.keySet().stream().map(Key::value).toList();
  }

  /** Of the values that occur most often, the first in an order. */
  @Nullable Object mode(Comparator<Object> order) {
    long most = counts.values().stream().max(Long::compare).orElse(0L);
    return distinct().stream()
        .filter(value -> counts.getOrDefault(new Key(value), 0L) == most)
        .min(order)
        .orElse(null);
  }

  /**
   * The percentiles of numbers, each between its two neighbours unless it is to be one of them.
   * There are none without values.
   */
  List<Double> percentiles(List<Double> shares, Comparator<Object> order, boolean discrete) {
    // Each value, by the number of rows before it.
    NavigableMap<Long, Double> ranked = new TreeMap<>();
    long total = 0;
    for (Object value : distinct().stream().sorted(order).toList()) {
      ranked.put(total, ((Number) value).doubleValue());
      total += counts.getOrDefault(new Key(value), 0L);
    }
    long rows = total;
    return rows == 0
        ? List.of()
        : shares.stream()
            .map(
                share ->
                    at(
                        ranked,
                        discrete ? Math.max(0, Math.ceil(share * rows) - 1) : (rows - 1) * share))
            .toList();
  }

  private static double at(NavigableMap<Long, Double> ranked, double rank) {
    double below = Objects.requireNonNull(ranked.floorEntry((long) rank)).getValue();
    double above = Objects.requireNonNull(ranked.floorEntry((long) Math.ceil(rank))).getValue();
    return below == above
        ? below
        : (Math.ceil(rank) - rank) * below + (rank - Math.floor(rank)) * above;
  }
}
