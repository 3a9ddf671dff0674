package dev.kindling.profile.spark;

import dev.kindling.profile.event.Slot;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Seats one executor's tasks on its cores, which Spark does not number. Spark reports the start of
 * a task a little before the end of the one whose core it takes, so such a task waits for that end.
 */
final class Cores {
  private final String executor;
  private final List<Slot> slots = new ArrayList<>();
  private final BitSet busy = new BitSet();

  /** By task id, the longest seated first. */
  private final LinkedHashMap<Long, Slot> seated = new LinkedHashMap<>();

  private final LinkedHashMap<Long, Consumer<Slot>> waiting = new LinkedHashMap<>();
  private int count = Integer.MAX_VALUE;

  Cores(String executor) {
    this.executor = executor;
  }

  void limitTo(int cores) {
    count = Math.max(1, cores);
  }

  /** Seats a task, now or as soon as a core is free. */
  void start(long taskId, Consumer<Slot> onSeated) {
    if (!seated.containsKey(taskId)) {
      waiting.put(taskId, onSeated);
      seatWaiting();
    }
  }

  /**
   * Frees a task's core.
   *
   * @param onSeated told first, if the task was never seated
   */
  void end(long taskId, Consumer<Slot> onSeated, Consumer<Slot> onEnded) {
    Slot slot = seated.remove(taskId);
    if (slot == null) {
      waiting.remove(taskId);
      // With every core taken, some task's end is late or lost: most likely the oldest one's.
      slot = hasFreeCore() ? takeFreeCore() : seated.pollFirstEntry().getValue();
      onSeated.accept(slot);
    }
    busy.clear(slot.core());
    onEnded.accept(slot);
    seatWaiting();
  }

  private void seatWaiting() {
    while (!waiting.isEmpty() && hasFreeCore()) {
      Map.Entry<Long, Consumer<Slot>> next = waiting.pollFirstEntry();
      Slot slot = takeFreeCore();
      seated.put(next.getKey(), slot);
      next.getValue().accept(slot);
    }
  }

  private boolean hasFreeCore() {
    return busy.nextClearBit(0) < count;
  }

  private Slot takeFreeCore() {
    int core = busy.nextClearBit(0);
    busy.set(core);
    if (core == slots.size()) {
      slots.add(new Slot(executor, core));
    }
    return slots.get(core);
  }
}
