package dev.kindling.profile.model;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.ExecutorInfo;
import dev.kindling.profile.event.Slot;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Folds events into each executor's present load. Not thread-safe. */
public final class ClusterFold implements Consumer<Event> {
  private record Block(String executor, int rddId, int partition) {}

  private final Set<Slot> busy = new HashSet<>();
  private final Map<Block, Long> blocks = new HashMap<>();
  private final Map<String, Long> cachedBytes = new HashMap<>();
  private final Map<String, ExecutorInfo> executors = new LinkedHashMap<>();

  @Override
  public void accept(Event event) {
    switch (event) {
      case Event.ClusterStarted cluster -> startOver(cluster.executors());
      case Event.ExecutorAdded added -> executors.put(added.executor().id(), added.executor());
      case Event.ExecutorRemoved removed -> remove(removed.executor());
      case Event.TaskStarted task -> busy.add(task.slot());
      case Event.TaskEnded ended -> busy.remove(ended.task().slot());
      case Event.BlockUpdated block -> update(block);
      case Event.JobStarted _,
          Event.StageStarted _,
          Event.StageEnded _,
          Event.JobEnded _,
          Event.ExecutorSlowed _,
          Event.OutputLost _,
          Event.MemoryUpdated _ -> {}
    }
  }

  /** One entry for each executor. */
  public List<ExecutorLoad> snapshot() {
    return executors.values().stream().map(this::loadOf).toList();
  }

  private void startOver(List<ExecutorInfo> started) {
    executors.clear();
    started.forEach(executor -> executors.put(executor.id(), executor));
    busy.clear();
    blocks.clear();
    cachedBytes.clear();
  }

  private void remove(String executor) {
    executors.remove(executor);
    busy.removeIf(slot -> slot.executor().equals(executor));
    blocks.keySet().removeIf(block -> block.executor().equals(executor));
    cachedBytes.remove(executor);
  }

  private void update(Event.BlockUpdated update) {
    var block = new Block(update.executor(), update.rddId(), update.partition());
    Long before = update.bytes() == 0 ? blocks.remove(block) : blocks.put(block, update.bytes());
    cachedBytes.merge(
        update.executor(), update.bytes() - requireNonNullElse(before, 0L), Long::sum);
  }

  private ExecutorLoad loadOf(ExecutorInfo executor) {
    Set<Integer> cores =
        busy.stream()
            .filter(slot -> slot.executor().equals(executor.id()))
            .map(Slot::core)
            .collect(Collectors.toUnmodifiableSet());
    return new ExecutorLoad(executor, cores, cachedBytes.getOrDefault(executor.id(), 0L));
  }
}
