package dev.kindling.profile.model;

/** One executor's copy of a cached partition, or the place where one was. */
public record CachedBlock(int partition, String executor, Form form, long bytes) {
  /** How it is held, or why it no longer is. */
  public enum Form {
    OBJECTS,
    BYTES,
    DISK,
    EVICTED,
    /** It went with its executor. */
    LOST;

    /** Whether a task could read it. */
    public boolean isHeld() {
      return isInMemory() || this == DISK;
    }

    boolean isInMemory() {
      return this == OBJECTS || this == BYTES;
    }
  }
}
