package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.plan.Accumulator;
import dev.kindling.engine.sql.plan.AggregateCall;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Aggregates many stretches of the same rows. Where they are long, and partial results combine
 * exactly, it takes whole blocks of rows from a tree of those.
 */
final class StretchSums {
  private static final int BLOCK = 16;
  private static final Set<String> EXACT = Set.of("count", "min", "max", "first", "last");

  private final AggregateCall call;
  private final Workspace space;

  /** The arguments, and then the states of ever larger blocks of them. */
  private final List<Batch> levels = new ArrayList<>();

  StretchSums(AggregateCall call, Batch arguments, long meanLength, Workspace space) {
    this.call = call;
    this.space = space;
    levels.add(arguments);
    for (long length = meanLength; length > 2 * BLOCK && combinesExactly(call); length /= BLOCK) {
      int blocks = levels.getLast().size() / BLOCK;
      Accumulator states = newAccumulator(blocks);
      feed(states, levels.size() - 1, new Stretches(multiples(0, blocks), multiples(1, blocks)));
      levels.add(states.states(0, blocks));
    }
  }

  Vector of(Stretches stretches) {
    Accumulator accumulator = newAccumulator(stretches.starts().length);
    cover(accumulator, 0, stretches);
    return accumulator.results(0, stretches.starts().length);
  }

  Accumulator newAccumulator(int groups) {
    Accumulator accumulator = call.aggregation().accumulators().apply(space.context());
    accumulator.ensureGroups(groups);
    return accumulator;
  }

  /** The last digits of a floating-point sum depend on how its terms are grouped. */
  private static boolean combinesExactly(AggregateCall call) {
    String name = call.aggregation().name();
    return EXACT.contains(name)
        || ((name.equals("sum") || name.equals("avg")) && !call.type().isFloating());
  }

  /** In order: what comes before the whole blocks, those, and what comes after. */
  private void cover(Accumulator accumulator, int level, Stretches stretches) {
    if (level == levels.size() - 1) {
      feed(accumulator, level, stretches);
      return;
    }
    int[] starts = stretches.starts();
    int[] ends = stretches.ends();
    int[] firstBlocks = Arrays.stream(starts).map(start -> Math.ceilDiv(start, BLOCK)).toArray();
    int[] blockEnds =
        IntStream.range(0, ends.length)
            .map(i -> Math.max(firstBlocks[i], ends[i] / BLOCK))
            .toArray();
    feed(
        accumulator,
        level,
        new Stretches(
            starts,
            IntStream.range(0, ends.length)
                .map(i -> Math.min(ends[i], firstBlocks[i] * BLOCK))
                .toArray()));
    cover(accumulator, level + 1, new Stretches(firstBlocks, blockEnds));
    feed(
        accumulator,
        level,
        new Stretches(Arrays.stream(blockEnds).map(block -> block * BLOCK).toArray(), ends));
  }

  private void feed(Accumulator accumulator, int level, Stretches stretches) {
    var groups = new int[Batch.ROWS];
    var members = new int[Batch.ROWS];
    int count = 0;
    for (int group = 0; group < stretches.starts().length; group++) {
      for (int member = stretches.starts()[group]; member < stretches.ends()[group]; member++) {
        groups[count] = group;
        members[count++] = member;
        if (count == Batch.ROWS) {
          feed(accumulator, level, groups, members);
          count = 0;
        }
      }
    }
    feed(accumulator, level, Arrays.copyOf(groups, count), Arrays.copyOf(members, count));
  }

  private void feed(Accumulator accumulator, int level, int[] groups, int[] members) {
    Batch rows = levels.get(level).select(members);
    if (level == 0) {
      accumulator.add(groups, rows);
    } else {
      accumulator.merge(groups, rows);
    }
    space.memory().checkAlive();
  }

  private static int[] multiples(int from, int count) {
    return IntStream.range(from, from + count).map(block -> block * BLOCK).toArray();
  }
}
