package dev.kindling.engine.kinds;

import dev.kindling.engine.rdd.Piece;
import dev.kindling.engine.rdd.Rdd;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Chooses which partitions {@code coalesce} puts together, as Spark does on one machine. Neighbours
 * go together, unless some partitions come from the cache. Those have a place where they would like
 * to run, and Spark then deals all of them out, by a generator with a fixed seed.
 */
final class CoalesceGroups {
  private static final long SPARK_SEED = 7919;
  private static final double BALANCE_SLACK = 0.1;

  private final Random random = new Random(SPARK_SEED);
  private final List<List<Integer>> groups = new ArrayList<>();
  private final BitSet dealt = new BitSet();
  private final BitSet placed;
  private final int partitions;

  private CoalesceGroups(BitSet placed, int partitions) {
    this.placed = placed;
    this.partitions = partitions;
  }

  /** So many groups of the parent's partitions, which is at most how many it has. */
  static List<List<Integer>> of(Rdd<?> parent, int count) {
    int partitions = parent.partitionCount();
    var placed = new BitSet();
    for (int partition = 0; partition < partitions; partition++) {
      placed.set(
          partition,
          partitions > 1
              && new Piece(parent, partition).nearest(CoalesceGroups::isCached).isPresent());
    }
    if (!placed.isEmpty()) {
      return new CoalesceGroups(placed, partitions).deal(count);
    }
    List<List<Integer>> runs = new ArrayList<>();
    for (int run = 0; run < count; run++) {
      runs.add(
          IntStream.range(
                  CollectionRdd.sliceStart(run, partitions, count),
                  CollectionRdd.sliceStart(run + 1, partitions, count))
              .boxed()
              .toList());
    }
    return runs;
  }

  private static boolean isCached(Piece piece) {
    Rdd<?> rdd = piece.rdd();
    return rdd.persistence().keeps()
        && rdd.call().driver().cache().heldBeforeLatestStage(piece.blockId());
  }

  private List<List<Integer>> deal(int count) {
    int[] candidates = placed.stream().toArray();
    for (int group = 0; group < count; group++) {
      groups.add(new ArrayList<>());
      give(candidates[group == 0 ? 0 : random.nextInt(candidates.length)], groups.getLast());
    }
    Iterator<Integer> spare =
        IntStream.concat(placed.stream(), IntStream.range(0, partitions)).iterator();
    for (List<Integer> group : groups) {
      while (group.isEmpty()) {
        give(spare.next(), group);
      }
    }
    dealRest();
    return groups;
  }

  /** Each goes to the smaller of two random groups, or if it is cached mostly to the smallest. */
  private void dealRest() {
    int slack = (int) (BALANCE_SLACK * partitions);
    var bySize =
        new TreeSet<Integer>(
            Comparator.<Integer>comparingInt(this::sizeOf).thenComparingInt(group -> group));
    IntStream.range(0, groups.size()).forEach(bySize::add);
    for (int partition = dealt.nextClearBit(0);
        partition < partitions;
        partition = dealt.nextClearBit(partition)) {
      int first = random.nextInt(groups.size());
      int second = random.nextInt(groups.size());
      int chosen = sizeOf(first) < sizeOf(second) ? first : second;
      if (placed.get(partition) && sizeOf(chosen) + slack > sizeOf(bySize.first())) {
        chosen = bySize.first();
      }
      bySize.remove(chosen);
      give(partition, groups.get(chosen));
      bySize.add(chosen);
    }
  }

  private int sizeOf(int group) {
    return groups.get(group).size();
  }

  private void give(int partition, List<Integer> group) {
    if (!dealt.get(partition)) {
      dealt.set(partition);
      group.add(partition);
    }
  }
}
