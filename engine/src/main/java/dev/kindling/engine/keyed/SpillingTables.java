package dev.kindling.engine.keyed;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.storage.TaskMemory;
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
  private final TaskMemory memory;
  private final TaskMemory.Claim claim;
  private final Merge<K, C> merge;

  /** By hash code: a key's place in the order of arrival, the key, and its result. */
  private final SortedRuns<Integer, Tuple2<Long, Tuple2<K, C>>> runs;

  private long keysSpilled;

  /** Joins what two tables made of one key. */
  interface Merge<K, C> {
    C apply(K key, C earlier, C later) throws Exception;
  }

  SpillingTables(TaskMemory memory, Merge<K, C> merge) {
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
        C both = merge.apply(key, earlier._2._2, later._2._2);
        byKey.put(key, new Tuple2<>(earlier._1, new Tuple2<>(key, both)));
      }
    }
    return byKey.values().iterator();
  }

  private static <K, C> Tuple2<K, C> pair(KeyTable<K, C> table, int number) {
    return new Tuple2<>(table.key(number), table.result(number));
  }
}
