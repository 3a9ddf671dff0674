package dev.kindling.visualizers.drawing;

import dev.kindling.profile.event.CallSite;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What a place in a drawing stands for. Handed back to a drawing, it is the selection. */
public sealed interface Target {
  /** Nothing to act on, or nothing selected. */
  Target NONE = new None();

  /** The id of the stage that this is or lies in; for a shuffle, the stage that reads it. */
  OptionalInt stage();

  /** The target of a place that only has something to say. */
  record None() implements Target {
    @Override
    public OptionalInt stage() {
      return OptionalInt.empty();
    }
  }

  /** A stage. */
  record OfStage(int stageId) implements Target {
    @Override
    public OptionalInt stage() {
      return OptionalInt.of(stageId);
    }
  }

  /** An operator within a stage, and the call that made it. */
  record OfOperator(int stageId, int operatorId, @Nullable CallSite site) implements Target {
    @Override
    public OptionalInt stage() {
      return OptionalInt.of(stageId);
    }
  }

  /** A shuffle between two stages, and the call that caused it. */
  record OfShuffle(int fromStage, int toStage, @Nullable CallSite site) implements Target {
    @Override
    public OptionalInt stage() {
      return OptionalInt.of(toStage);
    }
  }

  /** A partition, of a stage if the picture is about one. */
  record OfPartition(OptionalInt stage, int partition) implements Target {
    /** A partition of a stage. */
    public static OfPartition in(int stageId, int partition) {
      return new OfPartition(OptionalInt.of(stageId), partition);
    }

    /** A partition of an RDD that is shown apart from any job. */
    public static OfPartition ofRdd(int partition) {
      return new OfPartition(OptionalInt.empty(), partition);
    }
  }

  /** A table's column, by which its rows can be sorted. */
  record OfColumn(int place) implements Target {
    @Override
    public OptionalInt stage() {
      return OptionalInt.empty();
    }
  }

  /** A record of a result, counted through all of its partitions. */
  record OfRecord(int place) implements Target {
    @Override
    public OptionalInt stage() {
      return OptionalInt.empty();
    }
  }
}
