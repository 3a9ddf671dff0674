package dev.kindling.engine.sql.exchange;

import dev.kindling.engine.ops.Actions;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.operator.Batches;
import dev.kindling.engine.sql.operator.SortKeys;
import dev.kindling.engine.sql.plan.SortOrder;
import dev.kindling.engine.sql.vector.Batch;
import java.util.Arrays;
import java.util.List;

/** Samples sort keys, in a job of its own, to cut them into ranges of about equal weight. */
public final class KeyRanges {
  private KeyRanges() {}

  /** The greatest key of each range but the last. With few distinct keys there are fewer ranges. */
  public static Batch bounds(Call call, Rdd<Batch> keys, List<SortOrder> orders, int ranges) {
    int wanted = KeySample.sizeFor(ranges, keys.partitionCount());
    List<KeySample> samples =
        new Actions<>(call, keys)
            .gather((batches, task) -> KeySample.draw(batches, wanted, task.partition()));
    Batch all =
        Batches.concat(samples.stream().map(KeySample::keys).toList(), SortOrder.keys(orders));
    var weights = new double[all.size()];
    double total = 0;
    int filled = 0;
    for (KeySample sample : samples) {
      Arrays.fill(weights, filled, filled + sample.keys().size(), sample.weight());
      filled += sample.keys().size();
      total += sample.weight() * sample.keys().size();
    }
    var sortKeys = new SortKeys(all, orders);
    var bounds = new int[Math.max(0, Math.min(ranges, all.size()) - 1)];
    double step = total / (bounds.length + 1);
    double passed = 0;
    int count = 0;
    for (int row : sortKeys.sortedRows()) {
      passed += weights[row];
      if (count < bounds.length
          && passed >= step * (count + 1)
          && (count == 0 || sortKeys.compare(row, sortKeys, bounds[count - 1]) > 0)) {
        bounds[count++] = row;
      }
    }
    return all.select(Arrays.copyOf(bounds, count)).compact();
  }
}
