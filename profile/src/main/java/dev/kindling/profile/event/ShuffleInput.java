package dev.kindling.profile.event;

/** A shuffle from the output of an earlier stage into one operator of this stage. */
public record ShuffleInput(int fromStage, int toOperator, Kind kind) {
  /** How a record's partition is chosen. */
  public enum Kind {
    HASH,
    RANGE,
    ROUND_ROBIN,
    CUSTOM,
    /** By key, with a partitioner that Spark does not name. */
    BY_KEY,
    UNKNOWN
  }
}
