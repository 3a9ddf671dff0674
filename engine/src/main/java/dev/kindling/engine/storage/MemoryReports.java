package dev.kindling.engine.storage;

import dev.kindling.engine.data.Clock;
import dev.kindling.profile.event.Event;
import java.util.function.Consumer;

/** Reports one executor's use of memory, no more often than a picture could show it. */
final class MemoryReports {
  private static final long INTERVAL_MICROS = 20_000;

  /** A change of this part of the budget is reported however soon it comes. */
  private static final int VISIBLE_PART = 16;

  private final Consumer<Event> events;
  private Event.MemoryUpdated last;

  MemoryReports(String executor, Consumer<Event> events) {
    this.events = events;
    last = new Event.MemoryUpdated(0, executor, 0, 0, 0);
  }

  /** With a budget of 0, any change is reported. */
  void update(long execution, long shuffle, long disk, long budget) {
    long change =
        Math.abs(execution - last.executionBytes())
            + Math.abs(shuffle - last.shuffleBytes())
            + Math.abs(disk - last.shuffleDiskBytes());
    long now = Clock.now();
    if (change > 0 && (change >= budget / VISIBLE_PART || now - last.time() >= INTERVAL_MICROS)) {
      last = new Event.MemoryUpdated(now, last.executor(), execution, shuffle, disk);
      events.accept(last);
    }
  }
}
