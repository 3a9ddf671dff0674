package dev.kindling.engine.ops;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.data.Refusal;
import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.PartitionAction;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.engine.serial.Copies;
import dev.kindling.spark.api.java.function.Function;
import dev.kindling.spark.api.java.function.Function2;
import dev.kindling.spark.api.java.function.VoidFunction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * What runs jobs on an RDD and brings the results to the driver. As on Spark, lists are read-only.
 */
public record Actions<T>(Call call, Rdd<T> rdd) {
  /** By how much {@link #take} may multiply the partitions that it has read. */
  private static final int SCAN_GROWTH = 4;

  /** How many more partitions to read, when so many have given too few records. */
  private interface ScanGuess {
    double after(int scanned, int found);
  }

  /** One job on all partitions; gives what its tasks return, end to end. */
  public <R> List<R> gather(PartitionAction<T, R> function) {
    return gather(range(0, rdd.partitionCount()), function);
  }

  /** One job on these partitions; gives what its tasks return, end to end. */
  public <R> List<R> gather(int[] partitions, PartitionAction<T, R> function) {
    List<R> all = new ArrayList<>();
    call.driver().run(call, rdd, partitions, function).forEach(all::addAll);
    return Collections.unmodifiableList(all);
  }

  /** One job that tells what the function makes of each partition, as soon as that is known. */
  public <R> void report(Function<Iterator<T>, R> function, BiConsumer<Integer, R> listener) {
    call.driver()
        .<T, R>run(
            call,
            rdd,
            range(0, rdd.partitionCount()),
            (records, _) -> List.of(function.call(records)),
            (result, partition) -> listener.accept(partition, result.getFirst()));
  }

  public List<T> collect() {
    return gather(Actions::all);
  }

  /** The records of each of these partitions. */
  public List<List<T>> collect(int[] partitions) {
    for (int partition : partitions) {
      if (partition < 0 || partition >= rdd.partitionCount()) {
        throw new IllegalArgumentException(
            "There is no partition " + partition + " in an RDD that has " + rdd.partitionCount());
      }
    }
    int[] distinct = Arrays.stream(partitions).sorted().distinct().toArray();
    List<List<T>> found = call.driver().run(call, rdd, distinct, Actions::all);
    return Arrays.stream(partitions)
        .mapToObj(
            partition ->
                Collections.unmodifiableList(found.get(Arrays.binarySearch(distinct, partition))))
        .toList();
  }

  /** Runs a job for each partition, when the iterator gets to it. */
  public Iterator<T> localIterator() {
    var first = new AtomicLong();
    return Records.flatMap(
        IntStream.range(0, rdd.partitionCount()).iterator(),
        partition -> {
          List<T> records = gather(new int[] {partition}, Actions::all);
          long revision = call.driver().revisionOf(rdd);
          if (partition == 0) {
            first.set(revision);
          } else if (revision != first.get()) {
            throw new IllegalStateException(
                "Lost data behind this iterator came out differently when it was computed again, so"
                    + " going on would lose or double records. Start a new iterator.");
          }
          return records.iterator();
        });
  }

  public long count() {
    long total = 0;
    for (long size : sizesOfFirst(rdd.partitionCount())) {
      total += size;
    }
    return total;
  }

  List<Long> sizesOfFirst(int partitions) {
    return gather(range(0, partitions), (records, _) -> List.of(sizeOf(records)));
  }

  /** Reads one partition, and then more in each further job, by how well the last ones filled. */
  public List<T> take(int count) {
    return take(count, (scanned, found) -> Math.ceil(1.5 * (count - found) * scanned / found));
  }

  /** The same with the guess of Spark's {@code takeAsync}, so that the tasks are as many. */
  public List<T> takeAsAsync(int count) {
    return take(
        count,
        (scanned, found) -> Math.max(1, Math.floor(1.5 * count * scanned / found) - scanned));
  }

  private List<T> take(int count, ScanGuess more) {
    List<T> taken = new ArrayList<>();
    int scanned = 0;
    long revision = call.driver().revisionOf(rdd);
    while (taken.size() < count && scanned < rdd.partitionCount()) {
      int lacking = count - taken.size();
      double guess = taken.isEmpty() ? Double.MAX_VALUE : more.after(scanned, taken.size());
      int next = scanned == 0 ? 1 : (int) Math.min(guess, (double) scanned * SCAN_GROWTH);
      int end = Math.min(scanned + next, rdd.partitionCount());
      List<T> found =
          gather(
              range(scanned, end),
              (records, task) -> Records.take(task.boundForDriver(records), lacking));
      taken.addAll(found.subList(0, Math.min(lacking, found.size())));
      scanned = end;
      if (call.driver().revisionOf(rdd) != revision) {
        return take(count, more);
      }
    }
    return Collections.unmodifiableList(taken);
  }

  /** The least records, or with {@code greatest} the greatest, the most extreme first. */
  public List<T> takeOrdered(int count, Comparator<T> order, boolean greatest) {
    if (count < 0) {
      throw new IllegalArgumentException("Cannot take a negative number of records: " + count);
    }
    if (count == 0 || rdd.partitionCount() == 0) {
      return List.of();
    }
    List<T> best = gather((records, _) -> extremes(records, count, order, greatest));
    return Collections.unmodifiableList(extremes(best.iterator(), count, order, greatest));
  }

  /** All records reduced to one, or none if the RDD is empty. */
  public List<T> reduce(Function2<T, T, T> function) {
    return reduceAll(gather((records, _) -> reduceAll(records, function)).iterator(), function);
  }

  /** What the function makes of each partition, reduced to one. With no partition there is none. */
  public <R> List<R> reducePartitions(Function<Iterator<T>, R> function, Function2<R, R, R> merge) {
    return reduceAll(gather((records, _) -> List.of(function.call(records))).iterator(), merge);
  }

  /** Each partition starts from its own copy of the zero, and so does the driver. */
  public <R> R aggregate(R zero, Function2<R, T, R> add, Function2<R, R, R> merge) {
    R start = call.driver().copy(zero);
    List<R> partial = gather((records, _) -> Collections.singletonList(fold(zero, records, add)));
    return fold(start, partial.iterator(), merge);
  }

  public void foreach(VoidFunction<T> function) {
    foreachPartition(
        records -> {
          while (records.hasNext()) {
            function.call(records.next());
          }
        });
  }

  public void foreachPartition(VoidFunction<Iterator<T>> function) {
    gather(
        (records, _) -> {
          function.call(records);
          return List.of();
        });
  }

  private static <T> List<T> all(Iterator<T> records, TaskScope task) {
    return Records.toList(task.boundForDriver(records));
  }

  /** Counts records by using them up. */
  public static long sizeOf(Iterator<?> records) {
    long size = 0;
    for (; records.hasNext(); size++) {
      records.next();
    }
    return size;
  }

  /** How often each key occurs, in the order in which they first do. */
  public static <K> Map<K, Long> tally(Iterator<K> keys) {
    Map<K, Long> counts = new LinkedHashMap<>();
    while (keys.hasNext()) {
      K key = keys.next();
      Refusal.ifArrayKey(key);
      counts.merge(counts.containsKey(key) ? key : Copies.of(key), 1L, Long::sum);
    }
    return counts;
  }

  /** Several results of {@link #tally} as one. */
  public static <K> Map<K, Long> sumTallies(List<Map<K, Long>> tallies) {
    Map<K, Long> totals = new LinkedHashMap<>();
    tallies.forEach(counts -> counts.forEach((key, count) -> totals.merge(key, count, Long::sum)));
    return totals;
  }

  static <T> List<T> reduceAll(Iterator<T> records, Function2<T, T, T> function) {
    return records.hasNext()
        ? Collections.singletonList(fold(records.next(), records, function))
        : List.of();
  }

  static <T, R> R fold(R start, Iterator<T> records, Function2<R, T, R> function) {
    try {
      R result = start;
      while (records.hasNext()) {
        result = function.call(result, records.next());
      }
      return result;
    } catch (Exception e) {
      throw Unchecked.rethrow(e);
    }
  }

  /** Holds at most twice the count. Of equal records, the earlier ones stay. */
  private static <T> List<T> extremes(
      Iterator<T> records, int count, Comparator<T> order, boolean greatest) {
    Comparator<T> bestFirst = greatest ? Collections.reverseOrder(order) : order;
    List<T> best = new ArrayList<>();
    while (records.hasNext()) {
      Iterator<T> contenders = records;
      if (best.size() == count) {
        T worst = best.getLast();
        contenders = Records.filter(records, record -> bestFirst.compare(record, worst) < 0);
      }
      best.addAll(Records.take(contenders, count));
      best.sort(bestFirst);
      best.subList(Math.min(count, best.size()), best.size()).clear();
    }
    return best;
  }

  private static int[] range(int start, int end) {
    int[] partitions = new int[end - start];
    Arrays.setAll(partitions, offset -> start + offset);
    return partitions;
  }
}
