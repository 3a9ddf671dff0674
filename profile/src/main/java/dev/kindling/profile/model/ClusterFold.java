package dev.kindling.profile.model;

import dev.kindling.profile.event.BlockState;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.ExecutorInfo;
import dev.kindling.profile.event.Operator;
import dev.kindling.profile.event.StagePlan;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Folds events into the cluster's present state. Not thread-safe. */
public final class ClusterFold implements Consumer<Event> {
  /** A cluster that scales itself loses executors by the thousand. */
  private static final int MOST_DEAD = 8;

  /** Of RDDs whose blocks have all been evicted or lost, no event says when they are given up. */
  private static final int MOST_GONE = 32;

  private final Map<String, ExecutorFold> executors = new LinkedHashMap<>();
  private final Deque<String> dead = new ArrayDeque<>();
  private final Map<Integer, Operator> persisted = new HashMap<>();
  private final Map<Integer, CacheFold> cache = new TreeMap<>();

  /** A fold that goes on from a state. */
  public ClusterFold(ClusterState from) {
    for (ExecutorLoad load : from.executors()) {
      executors.put(load.id(), new ExecutorFold(load));
      if (!load.alive()) {
        dead.add(load.id());
      }
    }
    from.cache().forEach(rdd -> cache.put(rdd.id(), new CacheFold(rdd)));
  }

  @Override
  public void accept(Event event) {
    switch (event) {
      case Event.ClusterStarted cluster -> startOver(cluster.executors());
      case Event.ExecutorAdded added -> add(added.executor());
      case Event.ExecutorRemoved removed -> remove(removed.executor());
      case Event.ExecutorSlowed slowed ->
          living(slowed.executor()).ifPresent(executor -> executor.slow(slowed.factor()));
      case Event.TaskStarted task ->
          living(task.slot().executor()).ifPresent(executor -> executor.taskStarted(task));
      case Event.TaskEnded ended ->
          living(ended.task().slot().executor()).ifPresent(executor -> executor.taskEnded(ended));
      case Event.BlockUpdated block -> update(block);
      case Event.MemoryUpdated update -> changeMemory(update.executor(), use -> use.after(update));
      case Event.JobStarted job -> job.stages().forEach(this::learnNames);
      case Event.StageStarted _,
          Event.StageEnded _,
          Event.OutputLost _,
          Event.JobEnded _,
          Event.OfQuery _ -> {}
    }
  }

  /** The cluster now. What has not changed is the same object as in the last snapshot. */
  public ClusterState snapshot() {
    return new ClusterState(
        executors.values().stream().map(ExecutorFold::snapshot).toList(),
        cache.values().stream().map(CacheFold::snapshot).toList());
  }

  /** Notes what a stage's persisted RDDs are called, for when their blocks come. */
  public void learnNames(StagePlan plan) {
    plan.operators().stream()
        .filter(Operator::persisted)
        .forEach(operator -> persisted.put(operator.id(), operator));
  }

  private void startOver(List<ExecutorInfo> started) {
    executors.clear();
    dead.clear();
    persisted.clear();
    cache.clear();
    started.forEach(this::add);
  }

  private void add(ExecutorInfo info) {
    dead.remove(info.id());
    living(info.id())
        .ifPresentOrElse(
            known -> known.describe(info),
            () -> executors.put(info.id(), new ExecutorFold(ExecutorLoad.fresh(info))));
  }

  private void remove(String id) {
    cache.values().forEach(rdd -> rdd.lose(id));
    forgetOldestGone();
    living(id)
        .ifPresent(
            executor -> {
              executor.die();
              dead.add(id);
            });
    if (dead.size() > MOST_DEAD) {
      executors.remove(dead.remove());
    }
  }

  private void update(Event.BlockUpdated update) {
    String executor = update.executor();
    if (dead.contains(executor)) {
      return;
    }
    CacheFold rdd =
        cache.computeIfAbsent(
            update.rddId(), id -> new CacheFold(new CachedRdd(id, persisted.get(id), List.of())));
    rdd.remove(update.partition(), executor)
        .ifPresent(old -> changeMemory(executor, use -> use.plus(old.form(), -old.bytes())));
    if (update.state() != BlockState.DROPPED) {
      var form = CachedBlock.Form.valueOf(update.state().name());
      rdd.add(new CachedBlock(update.partition(), executor, form, update.bytes()));
      changeMemory(executor, use -> use.plus(form, update.bytes()));
      if (rdd.holdsNothing()) {
        forgetOldestGone();
      }
    } else if (rdd.holdsNothing()) {
      cache.remove(update.rddId());
      persisted.remove(update.rddId());
    }
  }

  private void forgetOldestGone() {
    List<Integer> gone =
        cache.entrySet().stream()
            .filter(rdd -> rdd.getValue().holdsNothing())
            .map(Map.Entry::getKey)
            .toList();
    gone.subList(0, Math.max(0, gone.size() - MOST_GONE)).forEach(cache::remove);
  }

  private void changeMemory(String id, UnaryOperator<MemoryUse> change) {
    living(id).ifPresent(executor -> executor.changeMemory(change));
  }

  private Optional<ExecutorFold> living(String id) {
    return Optional.ofNullable(executors.get(id)).filter(ExecutorFold::isAlive);
  }
}
