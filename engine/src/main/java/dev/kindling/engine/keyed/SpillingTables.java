package dev.kindling.engine.keyed;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.data.Refusal;
import dev.kindling.engine.data.Text;
import dev.kindling.engine.serial.Sizes;
import dev.kindling.engine.storage.TaskMemory;
import dev.kindling.profile.event.ExecutorInfo;
import dev.kindling.spark.api.java.function.Function2;
import dev.kindling.spark.scala.Tuple2;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The tables of one operator, of which all but the last are on disk. They are merged by hash code,
 * and then sorted back into the order in which their keys came, so that spilling changes nothing.
 */
final class SpillingTables<K, C> {
  private static final int MAX_KEY_LENGTH = 80;

  private final TaskMemory memory;
  private final TaskMemory.Claim claim;
  private final Function2<C, C, C> merge;

  /** By hash code: a key's place in the order of arrival, the key, and its result. */
  private final SortedRuns<Integer, Tuple2<Long, Tuple2<K, C>>> runs;

  private long keysSpilled;

  SpillingTables(TaskMemory memory, Function2<C, C, C> merge) {
    this.memory = memory;
    this.merge = merge;
    claim = memory.claim();
    runs = new SortedRuns<>(memory, Comparator.<Integer>naturalOrder());
  }

  boolean fits(KeyTable<K, C> table) throws IOException {
    return claim.covers(table.bytes());
  }

  void spill(KeyTable<K, C> table) throws IOException {
    long[] hashes = new long[table.size()];
    Arrays.setAll(hashes, number -> Objects.hashCode(table.key(number)));
    int[] numbers = RadixSort.sort(hashes);
    runs.add(
        Records.numbered(
            numbers.length,
            rank -> {
              int number = numbers[rank];
              var arrived = new Tuple2<>(keysSpilled + number, pair(table, number));
              return new Tuple2<>((int) hashes[rank], arrived);
            }));
    keysSpilled += table.size();
    claim.release();
  }

  Iterator<Tuple2<K, C>> finish(KeyTable<K, C> last) throws IOException {
    if (runs.isEmpty()) {
      return Records.numbered(last.size(), number -> pair(last, number), claim::release);
    }
    spill(last);
    SortedRuns<Integer, Tuple2<Long, Tuple2<K, C>>>.Merged byHash = runs.merged();
    Iterator<Tuple2<Long, Tuple2<K, C>>> whole =
        Records.flatMap(byHash, first -> mergeSameHash(first, byHash));
    // Sorting is left to the first call, by which time nothing holds the last table.
    return Records.flatMap(
        List.of(whole).iterator(),
        all ->
            Records.map(
                new PairSort<Long>(Comparator.naturalOrder(), true).sort(all, memory),
                ranked -> ranked._2));
  }

  private Iterator<Tuple2<Long, Tuple2<K, C>>> mergeSameHash(
      Tuple2<Integer, Tuple2<Long, Tuple2<K, C>>> first,
      SortedRuns<Integer, Tuple2<Long, Tuple2<K, C>>>.Merged rest)
      throws Exception {
    if (!rest.nextKeyIs(first._1)) {
      return List.of(first._2).iterator();
    }
    Map<K, Tuple2<Long, Tuple2<K, C>>> byKey = new LinkedHashMap<>(2);
    byKey.put(first._2._2._1, first._2);
    while (rest.nextKeyIs(first._1)) {
      Tuple2<Long, Tuple2<K, C>> later = rest.next()._2;
      Tuple2<Long, Tuple2<K, C>> earlier = byKey.putIfAbsent(later._2._1, later);
      if (earlier != null) {
        K key = earlier._2._1;
        C both = merge.call(earlier._2._2, later._2._2);
        requireFit(key, both);
        byKey.put(key, new Tuple2<>(earlier._1, new Tuple2<>(key, both)));
      }
    }
    return byKey.values().iterator();
  }

  private void requireFit(K key, C result) {
    ExecutorInfo executor = memory.executor();
    if (!(result instanceof Number) && Sizes.ofOne(result) > executor.memoryBytes()) {
      throw new Refusal(
          "Executor "
              + executor.id()
              + " ran out of memory: the values of the key "
              + Text.oneLine(key, MAX_KEY_LENGTH)
              + " take more than its "
              + Text.bytes(executor.memoryBytes())
              + ". Keys can spill to disk, but all that is gathered for one key must fit at once."
              + " Keep less of it, as reduceByKey with a sum does, salt the key, or give executors"
              + " more memory.");
    }
  }

  private static <K, C> Tuple2<K, C> pair(KeyTable<K, C> table, int number) {
    return new Tuple2<>(table.key(number), table.result(number));
  }
}
