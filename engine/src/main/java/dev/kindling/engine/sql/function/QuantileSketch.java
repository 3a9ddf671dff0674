package dev.kindling.engine.sql.function;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The summary of Greenwald and Khanna, which finds any quantile within a relative error of its
 * rank.
 */
final class QuantileSketch implements Summary<QuantileSketch> {
  private static final long serialVersionUID = 1;
  private static final int MOST_PENDING = 50_000;
  private static final int COMPRESS_AT = 10_000;

  private final double error;
  private final ArrayList<Double> pending = new ArrayList<>();
  private ArrayList<Sample> samples = new ArrayList<>();
  private long count;

  /**
   * One value that stands for its neighbours.
   *
   * @param gap how much its least possible rank exceeds that of the sample before
   * @param slack how much greater its rank may be
   */
  private record Sample(double value, long gap, long slack) implements Serializable {}

  QuantileSketch(double error) {
    this.error = error;
  }

  @Override
  public void add(Args args) {
    if (!args.isNull(0)) {
      pending.add(((Number) args.get(0)).doubleValue());
    }
    if (pending.size() >= MOST_PENDING) {
      insertPending();
      if (samples.size() >= COMPRESS_AT) {
        compress();
      }
    }
  }

  @Override
  public void merge(QuantileSketch later) {
    QuantileSketch own = settled();
    QuantileSketch other = later.settled();
    pending.clear();
    samples = new ArrayList<>();
    count = own.count + other.count;
    int mine = 0;
    int theirs = 0;
    while (mine < own.samples.size() && theirs < other.samples.size()) {
      boolean takesMine = own.samples.get(mine).value < other.samples.get(theirs).value;
      long ownSlack = theirs > 0 ? other.allowedSlack() : 0;
      long otherSlack = mine > 0 ? own.allowedSlack() : 0;
      Sample next = takesMine ? own.samples.get(mine++) : other.samples.get(theirs++);
      samples.add(
          new Sample(next.value, next.gap, next.slack + (takesMine ? ownSlack : otherSlack)));
    }
    samples.addAll(own.samples.subList(mine, own.samples.size()));
    samples.addAll(other.samples.subList(theirs, other.samples.size()));
    if (own.count > 0 && other.count > 0) {
      compress();
    }
  }

  @Override
  public long bytes() {
    return 100 + 24L * pending.size() + 48L * samples.size();
  }

  /** There are none without values. */
  List<Double> quantiles(List<Double> shares) {
    QuantileSketch settled = settled();
    return settled.count == 0 ? List.of() : shares.stream().map(settled::quantile).toList();
  }

  private double quantile(double share) {
    if (share <= error) {
      return samples.getFirst().value;
    }
    long tolerance =
        samples.stream().mapToLong(sample -> sample.gap + sample.slack).max().orElse(0) / 2;
    long rank = (long) Math.ceil(share * count);
    long leastRank = 0;
    for (Sample sample : samples) {
      leastRank += sample.gap;
      if (share < 1 - error
          && leastRank + sample.slack - tolerance <= rank
          && rank <= leastRank + tolerance) {
        return sample.value;
      }
    }
    return samples.getLast().value;
  }

  /** A copy without pending values. */
  private QuantileSketch settled() {
    var copy = new QuantileSketch(error);
    copy.pending.addAll(pending);
    copy.samples = samples;
    copy.count = count;
    if (!pending.isEmpty()) {
      copy.insertPending();
      copy.compress();
    }
    return copy;
  }

  private long allowedSlack() {
    return (long) (2 * error * count);
  }

  private void insertPending() {
    Collections.sort(pending);
    var merged = new ArrayList<Sample>(samples.size() + pending.size());
    int next = 0;
    for (int i = 0; i < pending.size(); i++) {
      while (next < samples.size() && samples.get(next).value <= pending.get(i)) {
        merged.add(samples.get(next++));
      }
      count++;
      boolean atAnEnd = merged.isEmpty() || (next == samples.size() && i == pending.size() - 1);
      merged.add(new Sample(pending.get(i), 1, atAnEnd ? 0 : allowedSlack()));
    }
    merged.addAll(samples.subList(next, samples.size()));
    samples = merged;
    pending.clear();
  }

  /** Folds samples into their successors while the error allows. The least is always kept. */
  private void compress() {
    var kept = new ArrayList<>(List.of(samples.getLast()));
    for (int i = samples.size() - 2; i >= 0; i--) {
      Sample head = kept.getLast();
      Sample sample = samples.get(i);
      if (i > 0 && sample.gap + head.gap + head.slack < 2 * error * count) {
        kept.set(kept.size() - 1, new Sample(head.value, head.gap + sample.gap, head.slack));
      } else {
        kept.add(sample);
      }
    }
    samples = new ArrayList<>(kept.reversed());
  }
}
