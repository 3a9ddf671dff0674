package dev.kindling.engine.scheduler;

import dev.kindling.engine.data.Clock;
import dev.kindling.engine.storage.Executor;
import dev.kindling.profile.event.Purpose;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A stage's tasks that wait for a core. A task prefers the executors that have its cached input,
 * and goes elsewhere only once a core there has been idle for a while. A task may be in several
 * lists, and is passed over once it waits no longer.
 */
final class TaskQueue {
  private final long localityWait;
  private final Map<Executor, Deque<TaskState>> local = new HashMap<>();
  private final Deque<TaskState> anywhere = new ArrayDeque<>();
  private final Deque<TaskState> placed = new ArrayDeque<>();
  private final Deque<TaskState> stragglers = new ArrayDeque<>();
  private final Map<Executor, Long> idleSince = new HashMap<>();

  TaskQueue(long localityWait) {
    this.localityWait = localityWait;
  }

  /** A retry goes ahead of the rest, so that a job that must fail does so soon. */
  void add(TaskState task, Purpose purpose, List<Executor> preferred) {
    task.wanted = purpose;
    Consumer<Deque<TaskState>> join =
        purpose == Purpose.RETRY ? list -> list.addFirst(task) : list -> list.addLast(task);
    join.accept(preferred.isEmpty() ? anywhere : placed);
    for (Executor executor : preferred) {
      join.accept(local.computeIfAbsent(executor, _ -> new ArrayDeque<>()));
    }
  }

  void addStraggler(TaskState task) {
    stragglers.add(task);
  }

  /** Lets the tasks that preferred the executor run anywhere. */
  void forget(Executor lost) {
    Deque<TaskState> orphans = local.remove(lost);
    if (orphans != null) {
      anywhere.addAll(orphans);
    }
  }

  void clear() {
    Stream.concat(anywhere.stream(), placed.stream()).forEach(task -> task.wanted = null);
    local.clear();
    anywhere.clear();
    placed.clear();
    stragglers.clear();
  }

  boolean isEmpty() {
    return !hasWaiting(anywhere) && !hasWaiting(placed) && stragglers.isEmpty();
  }

  /** The next task for a core of this executor. One that waits for no attempt is a straggler. */
  @Nullable TaskState next(Executor executor) {
    Deque<TaskState> own = local.get(executor);
    if (own != null && hasWaiting(own)) {
      idleSince.remove(executor);
      return own.remove();
    }
    if (hasWaiting(anywhere)) {
      return anywhere.remove();
    }
    if (hasWaiting(placed)) {
      long now = Clock.now();
      return now - idleSince.computeIfAbsent(executor, _ -> now) >= localityWait
          ? placed.remove()
          : null;
    }
    return nextStraggler(executor);
  }

  /** A copy never runs on the executor that is being slow with the original. */
  private @Nullable TaskState nextStraggler(Executor executor) {
    stragglers.removeIf(task -> task.running.size() != 1);
    for (TaskState task : stragglers) {
      if (!task.running.getFirst().executor().equals(executor)) {
        stragglers.remove(task);
        return task;
      }
    }
    return null;
  }

  private static boolean hasWaiting(Deque<TaskState> tasks) {
    while (!tasks.isEmpty() && tasks.element().wanted == null) {
      tasks.remove();
    }
    return !tasks.isEmpty();
  }
}
