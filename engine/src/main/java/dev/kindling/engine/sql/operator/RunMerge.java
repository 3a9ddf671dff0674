package dev.kindling.engine.sql.operator;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.storage.TaskMemory;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Merges sorted runs in bulk. The batch that ends first bounds a round, in which the rows of all
 * runs up to there are sorted together. Ties go to the earlier run.
 */
final class RunMerge extends BatchStream {
  private final List<SortedCursor> runs = new ArrayList<>();
  private final Ordering ordering;
  private final TaskMemory memory;

  RunMerge(List<Iterator<Batch>> sorted, Ordering ordering, TaskMemory memory) {
    this.ordering = ordering;
    this.memory = memory;
    sorted.forEach(run -> runs.add(new SortedCursor(run, ordering)));
  }

  Iterator<Batch> batches() {
    return Records.flatMap(this, Batches::split);
  }

  @Override
  protected @Nullable Batch pull() {
    memory.checkAlive();
    runs.removeIf(run -> !run.advance());
    if (runs.isEmpty()) {
      return null;
    }
    int bounding = 0;
    SortKeys bound = runs.getFirst().keys();
    for (int run = 1; run < runs.size(); run++) {
      SortKeys keys = runs.get(run).keys();
      if (keys.compare(keys.size() - 1, bound, bound.size() - 1) < 0) {
        bounding = run;
        bound = keys;
      }
    }
    List<Batch> parts = new ArrayList<>();
    for (int run = 0; run < runs.size(); run++) {
      parts.add(runs.get(run).takeUpTo(bound, run <= bounding));
    }
    return ordering.sort(Batches.concat(parts));
  }
}
