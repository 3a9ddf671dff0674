package dev.kindling.profile.model;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.ExecutorInfo;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What an executor is doing at one moment.
 *
 * @param slowness how many times as long its tasks take
 */
public record ExecutorLoad(
    ExecutorInfo executor,
    boolean alive,
    double slowness,
    List<Event.TaskStarted> running,
    MemoryUse memory) {
  /** An executor that has just started. */
  public static ExecutorLoad fresh(ExecutorInfo executor) {
    return new ExecutorLoad(executor, true, 1, List.of(), MemoryUse.NONE);
  }

  /** The executor's id. */
  public String id() {
    return executor.id();
  }

  /** The cores that run a task. */
  public Set<Integer> busyCores() {
    return running.stream().map(task -> task.slot().core()).collect(Collectors.toUnmodifiableSet());
  }

  /** Whether it is alive, and held back. */
  public boolean slowed() {
    return alive && slowness > 1;
  }

  /** As a job that starts now finds it: with none of that job's tasks, and nothing spilled. */
  ExecutorLoad beforeJob() {
    return running.isEmpty() && memory.spilled() == 0
        ? this
        : new ExecutorLoad(executor, alive, slowness, List.of(), memory.withSpilled(0));
  }
}
