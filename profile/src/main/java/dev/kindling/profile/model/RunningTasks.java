package dev.kindling.profile.model;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.Slot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Tasks that have started and not ended. On Spark, two may overlap on one core for a moment. */
final class RunningTasks {
  private record Key(int stageId, int partition, Slot slot) {}

  private final Map<Key, Event.TaskStarted> tasks = new LinkedHashMap<>();

  void add(Event.TaskStarted task) {
    tasks.put(new Key(task.stageId(), task.partition(), task.slot()), task);
  }

  void remove(Event.TaskEnded ended) {
    tasks.remove(new Key(ended.stageId(), ended.task().partition(), ended.task().slot()));
  }

  void clear() {
    tasks.clear();
  }

  List<Event.TaskStarted> list() {
    return List.copyOf(tasks.values());
  }
}
