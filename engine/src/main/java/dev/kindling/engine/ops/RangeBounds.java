package dev.kindling.engine.ops;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.serial.Copies;
import dev.kindling.spark.scala.Tuple2;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Samples keys to cut them into ranges of about equal weight, with the jobs that Spark runs. */
final class RangeBounds {
  private static final double SAMPLES_PER_RANGE = 20;
  private static final double MAX_SAMPLES = 1e6;
  private static final double OVERSAMPLING = 3;

  private RangeBounds() {}

  /** Some keys of a partition with so many records. */
  private record Sample<K>(long records, List<K> keys) implements Serializable {}

  /** A sampled key, and how many records it stands for. */
  private record Weighted<K>(K key, float weight) {}

  /** The greatest key of each range but the last. With few distinct keys there are fewer ranges. */
  static <K, V> List<K> of(Call call, Rdd<Tuple2<K, V>> rdd, Comparator<K> order, int ranges) {
    var actions = new Actions<>(call, rdd);
    double wanted = Math.min(SAMPLES_PER_RANGE * ranges, MAX_SAMPLES);
    int perPartition = (int) Math.ceil(OVERSAMPLING * wanted / rdd.partitionCount());
    List<Sample<K>> samples =
        actions.gather((pairs, task) -> List.of(reservoir(pairs, perPartition, task.partition())));
    double fraction =
        Math.min(1, wanted / Math.max(1, samples.stream().mapToLong(Sample::records).sum()));

    List<Weighted<K>> candidates = new ArrayList<>();
    IntStream.Builder undersampled = IntStream.builder();
    for (int partition = 0; partition < samples.size(); partition++) {
      Sample<K> sample = samples.get(partition);
      if (fraction * sample.records() > perPartition) {
        undersampled.add(partition);
      } else {
        float weight = (float) ((double) sample.records() / sample.keys().size());
        sample.keys().forEach(key -> candidates.add(new Weighted<>(key, weight)));
      }
    }
    int[] again = undersampled.build().toArray();
    if (again.length > 0) {
      List<K> keys =
          actions.gather(again, (pairs, task) -> share(pairs, fraction, task.partition()));
      keys.forEach(key -> candidates.add(new Weighted<>(key, (float) (1 / fraction))));
    }
    return cut(candidates, order, Math.min(ranges, candidates.size()));
  }

  private static <K, V> Sample<K> reservoir(Iterator<Tuple2<K, V>> pairs, int size, int seed) {
    var random = new SplittableRandom(seed);
    List<K> keys = new ArrayList<>();
    long seen = 0;
    while (pairs.hasNext()) {
      K key = pairs.next()._1;
      if (seen++ < size) {
        keys.add(Copies.of(key));
      } else {
        long place = random.nextLong(seen);
        if (place < size) {
          keys.set((int) place, Copies.of(key));
        }
      }
    }
    return new Sample<>(seen, keys.stream().toList());
  }

  private static <K, V> List<K> share(Iterator<Tuple2<K, V>> pairs, double fraction, int seed) {
    var random = new SplittableRandom(seed);
    return Records.toList(
        Records.map(
            Records.filter(pairs, _ -> random.nextDouble() < fraction),
            pair -> Copies.of(pair._1)));
  }

  private static <K> List<K> cut(List<Weighted<K>> candidates, Comparator<K> order, int ranges) {
    candidates.sort((a, b) -> order.compare(a.key(), b.key()));
    double total = 0;
    for (Weighted<K> candidate : candidates) {
      total += candidate.weight();
    }
    double step = total / ranges;
    double target = step;
    double passed = 0;
    List<K> bounds = new ArrayList<>();
    for (Weighted<K> candidate : candidates) {
      passed += candidate.weight();
      if (bounds.size() < ranges - 1
          && passed >= target
          && (bounds.isEmpty() || order.compare(candidate.key(), bounds.getLast()) > 0)) {
        bounds.add(candidate.key());
        target += step;
      }
    }
    return bounds.stream().toList();
  }
}
