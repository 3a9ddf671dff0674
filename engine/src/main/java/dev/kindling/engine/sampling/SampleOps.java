package dev.kindling.engine.sampling;

import dev.kindling.engine.ops.Actions;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Rdd;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Samples that give every record the same chance. */
public record SampleOps<T>(Call call, Rdd<T> rdd) {
  /** A fraction that was computed may be this much above 1. */
  private static final double ROUNDING = 1e-6;

  /** Leaves room in an array for what {@link #take} picks beyond the count. */
  private static final int MAX_TAKEN =
      Integer.MAX_VALUE - (int) (10 * Math.sqrt(Integer.MAX_VALUE));

  /** How often {@link #take} may pick too few records, and so need another job. */
  private static final double SHORTFALL_RISK = 1e-4;

  /** Picks each record so often on average. */
  public Rdd<T> sample(boolean withReplacement, double fraction, long seed) {
    requireFraction(fraction, withReplacement ? Integer.MAX_VALUE : 1);
    var seeds = new PartitionSeeds(seed);
    return SampledRdd.blind(
        call,
        rdd,
        SampledRdd.WHOLE,
        partition -> {
          long own = seeds.of(partition);
          return withReplacement
              ? Sampler.withReplacement(fraction, own)
              : Sampler.withoutReplacement(fraction, own);
        });
  }

  /** One RDD for each weight. Each record is in exactly one of them. */
  public List<Rdd<T>> split(double[] weights, long seed) {
    double total = Arrays.stream(weights).reduce(0, Double::sum);
    if (!(total > 0 && Double.isFinite(total)) || Arrays.stream(weights).anyMatch(w -> w < 0)) {
      throw new IllegalArgumentException(
          "Weights must not be negative, and must have a positive sum: "
              + Arrays.toString(weights));
    }
    List<Rdd<T>> splits = new ArrayList<>();
    double reached = 0;
    for (double weight : weights) {
      double from = reached;
      reached += weight / total;
      double below = splits.size() == weights.length - 1 ? 1 : reached;
      splits.add(
          SampledRdd.blind(
              call,
              rdd,
              SampledRdd.MAPPED,
              partition -> Sampler.between(from, below, seed + partition)));
    }
    return splits;
  }

  /** So many records in random order. One job counts them all, and another picks a few too many. */
  public List<T> take(boolean withReplacement, int count, long seed) {
    if (count < 0 || count > MAX_TAKEN) {
      throw new IllegalArgumentException(
          "A sample has 0 to " + MAX_TAKEN + " records, not " + count);
    }
    long total = count == 0 ? 0 : new Actions<>(call, rdd).count();
    if (total == 0) {
      return List.of();
    }
    var random = new Random(seed);
    List<T> picked = new ArrayList<>();
    if (!withReplacement && count >= total) {
      picked.addAll(new Actions<>(call, rdd).collect());
    } else {
      double fraction = withReplacement ? ampleMean(count, total) : ampleFraction(count, total);
      while (picked.size() < count) {
        Rdd<T> sample = sample(withReplacement, fraction, random.nextInt());
        picked = new ArrayList<>(new Actions<>(call, sample).collect());
      }
    }
    Collections.shuffle(picked, random);
    return picked.stream().limit(count).toList();
  }

  static void requireFraction(double fraction, int most) {
    if (!(fraction >= 0 && fraction <= most + ROUNDING)) {
      throw new IllegalArgumentException(
          "The fraction to sample must be from 0 to " + most + ", not " + fraction);
    }
  }

  private static double ampleMean(int count, long total) {
    int deviations = count < 6 ? 12 : count < 16 ? 9 : 6;
    return (count + deviations * Math.sqrt(count)) / total;
  }

  /** By Chernoff's bound. */
  private static double ampleFraction(int count, long total) {
    double fraction = (double) count / total;
    double margin = -Math.log(SHORTFALL_RISK) / total;
    return Math.min(1, fraction + margin + Math.sqrt(margin * margin + 2 * margin * fraction));
  }
}
