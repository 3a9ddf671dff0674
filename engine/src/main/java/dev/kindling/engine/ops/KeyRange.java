package dev.kindling.engine.ops;

import dev.kindling.engine.data.NaturalOrder;
import dev.kindling.engine.kinds.PrunedRdd;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Partitioning;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.serial.JavaSerialization;
import dev.kindling.spark.scala.Tuple2;
import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;

/** The keys from the lower to the upper, with both. */
public record KeyRange<K>(Comparator<K> order, K lower, K upper) implements Serializable {
  /** The pairs with these keys. If they are sorted so, only the partitions that hold some stay. */
  public <V> Rdd<Tuple2<K, V>> select(Call call, Rdd<Tuple2<K, V>> pairs) {
    return new NarrowOps<>(call, pruned(call, pairs)).filter(pair -> contains(pair._1));
  }

  private boolean contains(K key) {
    return order.compare(key, lower) >= 0 && order.compare(key, upper) <= 0;
  }

  /** Ranges that were cut in another order say nothing of where these keys are. */
  private <T> Rdd<T> pruned(Call call, Rdd<T> pairs) {
    if (pairs.partitioning().orElse(null) instanceof Partitioning.Range<?> ranges
        && Arrays.equals(bytesOf(ranges.order()), bytesOf(order))) {
      int one = ranges.getPartition(lower);
      int other = ranges.getPartition(upper);
      return new PrunedRdd<>(call, pairs, Math.min(one, other), Math.max(one, other));
    }
    return pairs;
  }

  /** Few comparators define {@code equals}, so their serial forms are compared. */
  private static byte[] bytesOf(Comparator<?> order) {
    try {
      return JavaSerialization.toBytes(
          order.equals(Comparator.naturalOrder()) ? NaturalOrder.get() : order);
    } catch (IOException _) {
      // The filter will refuse it, with the usual explanation.
      return new byte[0];
    }
  }
}
