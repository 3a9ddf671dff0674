package dev.kindling.engine.scheduler;

import dev.kindling.api.engine.ClusterShape;
import dev.kindling.engine.cores.CorePool;
import dev.kindling.engine.data.Clock;
import dev.kindling.engine.disk.ScratchFolder;
import dev.kindling.engine.storage.BlockCache;
import dev.kindling.engine.storage.Executor;
import dev.kindling.engine.storage.MapOutputs;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.ExecutorInfo;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The executors that are alive, with their cores and their cache. The cores' lock guards changes.
 */
final class Machines {
  /** What the kernel needs for itself, mostly for its compiler. */
  private static final long KERNEL_BYTES = 128L << 20;

  private static final long HEAP_BYTES = Runtime.getRuntime().maxMemory();

  /** What all executors together may hold. Beyond it they would fill the heap before they spill. */
  static final long POOL_BYTES = Math.max(HEAP_BYTES / 8, (HEAP_BYTES - KERNEL_BYTES) / 2);

  /** What one job's result may hold. */
  static final long DRIVER_BYTES = (HEAP_BYTES - POOL_BYTES) * 2 / 5;

  private final Consumer<Event> events;
  private final ScratchFolder scratch = new ScratchFolder();
  private final CorePool cores = new CorePool();
  private final BlockCache cache = new BlockCache(this::executors);
  private volatile List<Executor> executors = List.of();
  private volatile ClusterShape shape;
  private int nextId;

  Machines(ClusterShape shape, Consumer<Event> events) {
    this.events = events;
    this.shape = shape;
    scratch.sweep();
    start(shape);
  }

  ClusterShape shape() {
    return shape;
  }

  List<Executor> executors() {
    return executors;
  }

  CorePool cores() {
    return cores;
  }

  BlockCache cache() {
    return cache;
  }

  /** Replaces all executors, and numbers the new ones from 0. */
  void start(ClusterShape next) {
    stopAll();
    shape = next;
    nextId = 0;
    executors =
        Stream.generate(() -> newExecutor(next.executors())).limit(next.executors()).toList();
    events.accept(new Event.ClusterStarted(executors.stream().map(Executor::info).toList()));
  }

  /** The executor with this id, or none if it has been killed. */
  Optional<Executor> find(int id) {
    if (id < 0 || id >= nextId) {
      throw new IllegalArgumentException(
          "There is no executor "
              + id
              + ". The living ones are "
              + executors.stream().map(executor -> executor.info().id()).toList()
              + ".");
    }
    String name = Integer.toString(id);
    return executors.stream().filter(executor -> executor.info().id().equals(name)).findFirst();
  }

  /** Gives the new executor's id. */
  int add() {
    if (executors.size() == ClusterShape.MAX_EXECUTORS) {
      throw new IllegalArgumentException(
          "A cluster has at most " + ClusterShape.MAX_EXECUTORS + " executors.");
    }
    Executor added = newExecutor(executors.size() + 1);
    executors = Stream.concat(executors.stream(), Stream.of(added)).toList();
    events.accept(new Event.ExecutorAdded(Clock.now(), added.info()));
    shareOutHeap();
    return nextId - 1;
  }

  /** Tells which map partitions of each shuffle went with it. */
  Map<MapOutputs<?>, List<Integer>> kill(Executor executor) {
    long now = Clock.now();
    executors = executors.stream().filter(other -> !other.equals(executor)).toList();
    Map<MapOutputs<?>, List<Integer>> lost = executor.shutDown(true);
    cores.remove(executor);
    events.accept(new Event.ExecutorRemoved(now, executor.info().id()));
    shareOutHeap();
    return lost;
  }

  void shutDown() {
    stopAll();
    scratch.close();
  }

  private void stopAll() {
    List<Executor> stopped = executors;
    executors = List.of();
    for (Executor executor : stopped) {
      executor.shutDown(false);
      cores.remove(executor);
    }
  }

  private Executor newExecutor(int ofSoMany) {
    var info = new ExecutorInfo(Integer.toString(nextId++), shape.cores(), budget(ofSoMany));
    var executor = new Executor(info, scratch, events);
    cores.add(executor);
    return executor;
  }

  private void shareOutHeap() {
    for (Executor executor : executors) {
      if (executor.info().memoryBytes() != budget(executors.size())) {
        executor.setBudget(budget(executors.size()));
        events.accept(new Event.ExecutorAdded(Clock.now(), executor.info()));
      }
    }
  }

  private long budget(int executorCount) {
    return Math.min(shape.memoryBytes(), evenShare(executorCount));
  }

  /** One executor's part of the pool, in whole mebibytes. */
  static long evenShare(int executorCount) {
    return Math.max(1, (POOL_BYTES / executorCount) >> 20) << 20;
  }

  ScratchFolder scratch() {
    return scratch;
  }
}
