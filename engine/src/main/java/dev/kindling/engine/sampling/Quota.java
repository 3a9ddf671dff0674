package dev.kindling.engine.sampling;

import java.util.Random;

/** Spreads an exact number of picks evenly at random over a known number of records. */
final class Quota implements Sampler {
  private final boolean withReplacement;
  private final Random random;
  private long records;
  private long picks;

  Quota(boolean withReplacement, long records, long picks, Random random) {
    this.withReplacement = withReplacement;
    this.records = records;
    this.picks = picks;
    this.random = random;
  }

  @Override
  public int nextCount() {
    if (picks == 0) {
      return 0;
    }
    long count = withReplacement ? binomial() : random.nextLong(records) < picks ? 1 : 0;
    records--;
    picks -= count;
    return Math.toIntExact(count);
  }

  /** How many of the picks fall on so many next records. */
  long nextShare(long count) {
    long share = 0;
    for (long record = 0; record < count; record++) {
      share += nextCount();
    }
    return share;
  }

  /** Each pick that is left hits one of the records that are left, and this one as often as any. */
  private long binomial() {
    double logOfMiss = Math.log1p(-1.0 / records);
    long hits = 0;
    long misses = GapSampler.drawGap(random, logOfMiss);
    while (hits + misses < picks) {
      hits++;
      misses += GapSampler.drawGap(random, logOfMiss);
    }
    return hits;
  }
}
