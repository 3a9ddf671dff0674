package dev.kindling.profile.model;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.ExecutorInfo;
import dev.kindling.profile.event.TaskMetrics;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Gathers one executor's events. */
final class ExecutorFold {
  private final RunningTasks running = new RunningTasks();
  private ExecutorInfo info;
  private boolean alive;
  private double slowness;
  private MemoryUse memory;
  private @Nullable ExecutorLoad snapshot;

  ExecutorFold(ExecutorLoad from) {
    info = from.executor();
    alive = from.alive();
    slowness = from.slowness();
    memory = from.memory();
    from.running().forEach(running::add);
  }

  boolean isAlive() {
    return alive;
  }

  void describe(ExecutorInfo latest) {
    info = latest;
    snapshot = null;
  }

  void slow(double factor) {
    slowness = factor;
    snapshot = null;
  }

  void die() {
    alive = false;
    running.clear();
    changeMemory(_ -> MemoryUse.NONE);
  }

  void taskStarted(Event.TaskStarted task) {
    running.add(task);
    snapshot = null;
  }

  void taskEnded(Event.TaskEnded ended) {
    running.remove(ended);
    snapshot = null;
    TaskMetrics metrics = ended.task().metrics();
    if (metrics != null && metrics.spilledBytes() > 0) {
      changeMemory(use -> use.withSpilled(use.spilled() + metrics.spilledBytes()));
    }
  }

  void changeMemory(UnaryOperator<MemoryUse> change) {
    memory = change.apply(memory);
    snapshot = null;
  }

  ExecutorLoad snapshot() {
    if (snapshot == null) {
      snapshot = new ExecutorLoad(info, alive, slowness, running.list(), memory);
    }
    return snapshot;
  }
}
