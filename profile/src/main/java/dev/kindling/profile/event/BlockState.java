package dev.kindling.profile.event;

/** The form in which an executor holds a cached partition, or why it no longer does. */
public enum BlockState {
  OBJECTS,
  BYTES,
  DISK,
  /** Pushed out to make room. */
  EVICTED,
  /** Unpersisted, or no longer reachable. */
  DROPPED
}
