package dev.kindling.profile.event;

/** Why an attempt of a task was launched. */
public enum Purpose {
  FIRST,
  /** An earlier attempt failed, or its executor died. */
  RETRY,
  /** A copy of a straggler. Whichever of the two loses the race is cancelled. */
  SPECULATIVE,
  /** It rebuilds shuffle output that was lost, in this job or before it. */
  RECOMPUTE
}
