package dev.kindling.profile.model;

import dev.kindling.profile.event.Outcome;

/** Where a stage or a job stands. */
public enum Status {
  PENDING,
  RUNNING,
  SUCCEEDED,
  FAILED,
  CANCELLED,
  /** The record stops before its end, so how it ended is not known. */
  UNFINISHED,
  /** Not run, because its output was already there as shuffle blocks or in the cache. */
  SKIPPED;

  static Status of(Outcome outcome) {
    return switch (outcome) {
      case SUCCEEDED -> SUCCEEDED;
      case FAILED -> FAILED;
      case CANCELLED -> CANCELLED;
    };
  }
}
