package dev.kindling.engine.data;

import dev.kindling.profile.event.KeyStats;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Finds the heaviest keys in bounded space. When it is full, it forgets the lighter half of its
 * keys, and remembers only the most records that a key it does not hold can have had. A key that it
 * never forgot has its exact count, and heavy keys come early and stay.
 */
public final class KeySketch {
  private static final int CAPACITY = 4096;
  private static final int REPORTED_KEYS = 10;
  private static final int MAX_NAME_LENGTH = 80;

  private final UnaryOperator<Object> snapshot;
  private KeyIndex<Object> keys = new KeyIndex<>();
  private List<Tally> tallies = new ArrayList<>();
  private long records;
  private long maxMissed;

  /** What is known of one key. */
  private static final class Tally {
    final Object key;
    final int partition;
    long seen;

    /**
     * The part of {@code maxMissed} that arose while this key was held, so that it cannot apply.
     */
    long ruledOut;

    Tally(Object key, int partition) {
      this.key = key;
      this.partition = partition;
    }

    long rank() {
      return seen - ruledOut;
    }
  }

  /** A sketch that holds what {@code snapshot} makes of each key, in case the key changes later. */
  public KeySketch(UnaryOperator<Object> snapshot) {
    this.snapshot = snapshot;
  }

  /** Counts records of a key that go to this partition. */
  public void add(Object key, int partition, long count) {
    records += count;
    tallyOf(key, partition).seen += count;
    makeRoom();
  }

  /**
   * Counts keys whose totals are known, each with the partition that it goes to. Those that would
   * be forgotten anyway are never held.
   */
  public void addCounted(CombiningMap<?, ?> counted, int[] partitions) {
    long[] counts = IntStream.range(0, counted.size()).mapToLong(counted::count).sorted().toArray();
    long lightest = counts.length > CAPACITY ? counts[counts.length - CAPACITY] : 0;
    var heaviest = new KeySketch(snapshot);
    int tiesWanted = REPORTED_KEYS;
    for (int number = 0; number < counts.length; number++) {
      long count = counted.count(number);
      if (count > lightest || (count == lightest && tiesWanted-- > 0)) {
        Tally tally = heaviest.tallyOf(counted.pair(number)._1, partitions[number]);
        tally.seen += count;
        tally.ruledOut = lightest;
      }
      heaviest.records += count;
    }
    heaviest.maxMissed = lightest;
    merge(heaviest);
  }

  /** Takes in the sketch of other records. */
  public void merge(KeySketch other) {
    records += other.records;
    maxMissed += other.maxMissed;
    for (Tally theirs : other.tallies) {
      Tally ours = tallyOf(theirs.key, theirs.partition);
      ours.seen += theirs.seen;
      ours.ruledOut += theirs.ruledOut;
    }
    makeRoom();
  }

  public KeyStats stats(boolean combined) {
    List<Tally> heaviest = new ArrayList<>();
    for (Tally tally : tallies) {
      int place = heaviest.size();
      while (place > 0 && heaviest.get(place - 1).seen < tally.seen) {
        place--;
      }
      if (place < REPORTED_KEYS) {
        heaviest.add(place, tally);
      }
      if (heaviest.size() > REPORTED_KEYS) {
        heaviest.removeLast();
      }
    }
    return new KeyStats(records, combined, heaviest.stream().map(this::describe).toList());
  }

  private KeyStats.HeavyKey describe(Tally tally) {
    return new KeyStats.HeavyKey(
        Text.oneLine(tally.key, MAX_NAME_LENGTH),
        tally.seen,
        tally.partition,
        tally.ruledOut < maxMissed);
  }

  private Tally tallyOf(Object key, int partition) {
    int number = keys.numberOf(key);
    if (number == tallies.size()) {
      Object held = snapshot.apply(key);
      keys.replace(number, held);
      tallies.add(new Tally(held, partition));
    }
    return tallies.get(number);
  }

  private void makeRoom() {
    if (tallies.size() <= CAPACITY) {
      return;
    }
    List<Tally> ranked = tallies;
    ranked.sort(Comparator.comparingLong(Tally::rank).reversed());
    long raise = Math.max(0, ranked.get(CAPACITY / 2).rank());
    maxMissed += raise;
    keys = new KeyIndex<>();
    tallies = new ArrayList<>();
    for (Tally kept : ranked.subList(0, CAPACITY / 2)) {
      kept.ruledOut += raise;
      if (keys.numberOf(kept.key) == tallies.size()) {
        tallies.add(kept);
      }
    }
  }
}
