package dev.kindling.engine.sampling;

import static java.util.Objects.requireNonNull;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.hash.XorShiftRandom;
import dev.kindling.engine.ops.Actions;
import dev.kindling.engine.ops.PairOps;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Partitioning;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.spark.scala.Tuple2;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;

/** Samples pairs with a fraction for each key. */
public final class Strata<K, V> {
  private final Call call;
  private final Rdd<Tuple2<K, V>> rdd;
  private final boolean withReplacement;
  private final Map<K, Double> fractions;

  /** How many pairs of one key a partition has, and how many picks fall on them. */
  private record Share(long records, long picks) {}

  public Strata(
      Call call, Rdd<Tuple2<K, V>> rdd, boolean withReplacement, Map<K, Double> fractions) {
    fractions.values().forEach(fraction -> SampleOps.requireFraction(fraction, Integer.MAX_VALUE));
    this.call = call;
    this.rdd = rdd;
    this.withReplacement = withReplacement;
    this.fractions = new HashMap<>(fractions);
  }

  /** Picks each pair as often on average as its key's fraction says. */
  public Rdd<Tuple2<K, V>> sample(long seed) {
    return sampled(
        partition -> withReplacement ? poissons(seed + partition) : coins(seed + partition));
  }

  /**
   * Picks exactly that fraction of each key's pairs, rounded up. That takes a job, to count them in
   * each partition.
   */
  public Rdd<Tuple2<K, V>> sampleExactly(long seed, Partitioning forCounting) {
    if (withReplacement) {
      // Spark needs this job too, and the pictures are to be true of Spark.
      new PairOps<>(call, rdd).countByKey(forCounting);
    }
    var random = new XorShiftRandom(seed);
    List<Map<K, Share>> shares = shareOut(countKeys(), random);
    long base = random.nextLong();
    return sampled(partition -> quotas(shares.get(partition), base + partition));
  }

  private Rdd<Tuple2<K, V>> sampled(IntFunction<ToIntFunction<K>> picksIn) {
    return new SampledRdd<>(
        call,
        rdd,
        SampledRdd.MAPPED,
        partition -> {
          ToIntFunction<K> picks = picksIn.apply(partition);
          return pair -> picks.applyAsInt(pair._1);
        });
  }

  private ToIntFunction<K> coins(long seed) {
    var random = new XorShiftRandom(seed);
    return key -> random.nextDouble() < fractionOf(key, fractions) ? 1 : 0;
  }

  private ToIntFunction<K> poissons(long seed) {
    Map<Double, Sampler> byMean = new HashMap<>();
    return key ->
        byMean
            .computeIfAbsent(fractionOf(key, fractions), mean -> Sampler.poisson(mean, seed))
            .nextCount();
  }

  private ToIntFunction<K> quotas(Map<K, Share> shares, long seed) {
    var random = new XorShiftRandom(seed);
    Map<K, Sampler> byKey = new HashMap<>();
    shares.forEach(
        (key, share) ->
            byKey.put(key, new Quota(withReplacement, share.records(), share.picks(), random)));
    return key -> byKey.getOrDefault(key, () -> 0).nextCount();
  }

  private List<Map<K, Long>> countKeys() {
    Map<K, Double> known = fractions;
    return new Actions<>(call, rdd)
        .gather(
            (pairs, _) -> {
              Map<K, Long> counts = Actions.tally(Records.map(pairs, pair -> pair._1));
              counts.keySet().forEach(key -> fractionOf(key, known));
              return List.of(counts);
            });
  }

  private List<Map<K, Share>> shareOut(List<Map<K, Long>> partitions, Random random) {
    Map<K, Quota> quotas = new HashMap<>();
    Actions.sumTallies(partitions)
        .forEach(
            (key, total) -> {
              long picks = (long) Math.ceil(total * fractionOf(key, fractions));
              quotas.put(key, new Quota(withReplacement, total, picks, random));
            });
    List<Map<K, Share>> all = new ArrayList<>();
    for (Map<K, Long> counts : partitions) {
      Map<K, Share> shares = new HashMap<>();
      counts.forEach(
          (key, count) ->
              shares.put(key, new Share(count, requireNonNull(quotas.get(key)).nextShare(count))));
      all.add(shares);
    }
    return all;
  }

  private static <K> double fractionOf(K key, Map<K, Double> fractions) {
    Double fraction = fractions.get(key);
    if (fraction == null) {
      throw new NoSuchElementException("No fraction to sample is given for the key " + key);
    }
    return fraction;
  }
}
