package dev.kindling.engine.sql.exchange;

import dev.kindling.engine.hash.XorShiftRandom;
import dev.kindling.engine.sql.operator.SortKeys;
import dev.kindling.engine.sql.plan.SortOrder;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.LongVector;
import dev.kindling.profile.event.ShuffleInput;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;

/** How rows find their partitions. Each map task gets a router of its own. */
public record Routing(ShuffleInput.Kind kind, int partitions, IntFunction<Router> routers) {
  /** Finds the partition of each row. */
  @FunctionalInterface
  public interface Router {
    int[] route(Batch keys);
  }

  /** By the last column, which has the keys' hashes. */
  public static Routing byHash(int partitions) {
    Router router =
        keys -> {
          long[] hashes = ((LongVector) keys.column(keys.width() - 1)).values();
          var targets = new int[hashes.length];
          for (int row = 0; row < targets.length; row++) {
            int rest = (int) hashes[row] % partitions;
            targets[row] = rest + (partitions & (rest >> (Integer.SIZE - 1)));
          }
          return targets;
        };
    return new Routing(ShuffleInput.Kind.HASH, partitions, _ -> router);
  }

  /** In turn, from where each of Spark's map tasks would start. */
  public static Routing inTurn(int partitions) {
    return new Routing(
        ShuffleInput.Kind.ROUND_ROBIN, partitions, mapper -> dealer(partitions, mapper));
  }

  /** By the greatest key of each partition but the last. */
  public static Routing byRange(Batch bounds, List<SortOrder> orders) {
    var sorted = new SortKeys(bounds, orders);
    Router router = keys -> sorted.countBeforeEach(new SortKeys(keys, orders));
    return new Routing(ShuffleInput.Kind.RANGE, bounds.size() + 1, _ -> router);
  }

  private static Router dealer(int partitions, int mapper) {
    var position = new AtomicLong(new XorShiftRandom(mapper).nextInt(partitions) + 1L);
    return keys -> {
      long first = position.getAndAdd(keys.size());
      var targets = new int[keys.size()];
      Arrays.setAll(targets, row -> (int) ((first + row) % partitions));
      return targets;
    };
  }
}
