package dev.kindling.profile.model;

import dev.kindling.profile.event.Event;

/**
 * The bytes that an executor holds, by use.
 *
 * @param cache cached blocks in memory
 * @param shuffle shuffle output in memory
 * @param execution the buffers of running tasks
 * @param shuffleOnDisk shuffle output and spills on disk
 * @param spilled all that its tasks have spilled so far, which may be gone again
 * @param cacheOnly whether shuffle and execution memory are not measured, as on Spark
 */
public record MemoryUse(
    long cache,
    long shuffle,
    long execution,
    long cacheOnDisk,
    long shuffleOnDisk,
    long spilled,
    boolean cacheOnly) {
  public static final MemoryUse NONE = new MemoryUse(0, 0, 0, 0, 0, 0, false);

  /** All that counts against the executor's budget. */
  public long inMemory() {
    return cache + shuffle + execution;
  }

  /** With a block more, or with negative bytes, a block less. */
  MemoryUse plus(CachedBlock.Form form, long bytes) {
    long inMemory = cache + (form.isInMemory() ? bytes : 0);
    long onDisk = cacheOnDisk + (form == CachedBlock.Form.DISK ? bytes : 0);
    return new MemoryUse(inMemory, shuffle, execution, onDisk, shuffleOnDisk, spilled, cacheOnly);
  }

  MemoryUse withSpilled(long bytes) {
    return new MemoryUse(cache, shuffle, execution, cacheOnDisk, shuffleOnDisk, bytes, cacheOnly);
  }

  MemoryUse after(Event.MemoryUpdated update) {
    if (update.executionBytes() == Event.MemoryUpdated.NOT_MEASURED) {
      return new MemoryUse(cache, 0, 0, cacheOnDisk, 0, spilled, true);
    }
    return new MemoryUse(
        cache,
        update.shuffleBytes(),
        update.executionBytes(),
        cacheOnDisk,
        update.shuffleDiskBytes(),
        spilled,
        false);
  }
}
