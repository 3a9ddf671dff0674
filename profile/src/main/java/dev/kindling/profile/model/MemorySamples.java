package dev.kindling.profile.model;

import dev.kindling.profile.event.Event;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One executor's memory over a job: the peaks of equally long runs of updates, and the latest. */
final class MemorySamples {
  private static final int MOST = 128;

  private final List<Event.MemoryUpdated> peaks = new ArrayList<>();
  private Event.@Nullable MemoryUpdated latest;
  private long updates;
  private long updatesPerPeak = 1;

  void add(Event.MemoryUpdated update) {
    latest = update;
    if (updates++ % updatesPerPeak != 0) {
      peaks.add(higher(peaks.removeLast(), update));
      return;
    }
    if (peaks.size() == MOST) {
      halve();
    }
    peaks.add(update);
  }

  List<Event.MemoryUpdated> list() {
    List<Event.MemoryUpdated> samples = new ArrayList<>(peaks);
    if (latest != null && !latest.equals(samples.getLast())) {
      samples.add(latest);
    }
    return samples;
  }

  private void halve() {
    for (int i = 0; i < MOST / 2; i++) {
      peaks.set(i, higher(peaks.get(2 * i), peaks.get(2 * i + 1)));
    }
    peaks.subList(MOST / 2, MOST).clear();
    updatesPerPeak *= 2;
  }

  private static Event.MemoryUpdated higher(Event.MemoryUpdated one, Event.MemoryUpdated other) {
    return one.executionBytes() > other.executionBytes() ? one : other;
  }
}
