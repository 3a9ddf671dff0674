package dev.kindling.engine.scheduler;

import static java.util.Objects.requireNonNull;

import dev.kindling.engine.cores.Attempt;
import dev.kindling.engine.data.Meter;
import dev.kindling.engine.data.Records;
import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.rdd.Persistence;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.engine.serial.Block;
import dev.kindling.engine.storage.BlockCache;
import dev.kindling.engine.storage.BlockId;
import dev.kindling.engine.storage.CachedPartition;
import dev.kindling.engine.storage.Executor;
import dev.kindling.engine.storage.Unrolled;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.Purpose;
import dev.kindling.profile.event.Slot;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.event.TaskMetrics;
import dev.kindling.profile.event.Volume;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One attempt to compute one partition of a stage. */
final class TaskRun implements Attempt, TaskScope, BlockCache.Claimant {
  private final StageRun stageRun;
  private final int index;
  private final int partition;
  private final Services services;
  private final List<Closeable> resources = new ArrayList<>();
  private final List<Runnable> driverUpdates = new ArrayList<>();
  private final List<Meter> meters = new ArrayList<>();
  private final Set<Integer> cachedOperators = new LinkedHashSet<>();
  private UnaryOperator<Object> copies = UnaryOperator.identity();
  private Volume input = Volume.NONE;
  private Volume shuffleRead = Volume.NONE;
  private Volume shuffleWrite = Volume.NONE;
  private @Nullable Placement placement;
  private @Nullable Runnable publish;
  private @Nullable Throwable failure;
  private volatile boolean cancelled;

  private record Placement(Slot slot, Executor executor, long attemptId, long start) {}

  TaskRun(StageRun stageRun, int index, int partition, Services services) {
    this.stageRun = stageRun;
    this.index = index;
    this.partition = partition;
    this.services = services;
  }

  StageRun stageRun() {
    return stageRun;
  }

  /** Its place among the stage's tasks. */
  int index() {
    return index;
  }

  Executor executor() {
    return requireNonNull(placement).executor();
  }

  void addShuffleWrite(Volume volume) {
    shuffleWrite = shuffleWrite.plus(volume);
  }

  @Override
  public void start(Slot slot, Executor executor) {
    placement =
        new Placement(slot, executor, services.nextAttemptId().getAndIncrement(), Clock.now());
    services
        .host()
        .report(
            new Event.TaskStarted(stageId(), partition, slot, placement.start(), Purpose.FIRST));
  }

  @Override
  public void run() {
    try (Closeable _ = this::closeResources) {
      checkCancelled();
      ClassLoader classes = services.host().cellClasses();
      Thread.currentThread().setContextClassLoader(classes);
      for (int i = 0; i < stageRun.stage().operatorCount(); i++) {
        meters.add(new Meter(this::checkCancelled));
      }
      copies = stageRun.shipment().unpack(classes);
      publish = stageRun.work().run(this);
    } catch (Throwable thrown) {
      failure = thrown;
    }
  }

  @Override
  public void finish() {
    List<Long> counts = new ArrayList<>(meters.size());
    for (Meter meter : meters) {
      counts.add(meter.records());
    }
    reportEnd(
        failure == null ? Outcome.SUCCEEDED : Outcome.FAILED,
        new TaskMetrics(input, shuffleRead, shuffleWrite, 0),
        counts,
        List.copyOf(cachedOperators));
    if (failure == null) {
      requireNonNull(publish).run();
      stageRun.taskSucceeded(partition, driverUpdates);
    } else {
      stageRun.taskFailed(partition, failure);
    }
  }

  @Override
  public void abandon() {
    cancelled = true;
    services.machines().cache().releaseAll(this);
    reportEnd(Outcome.CANCELLED, TaskMetrics.NONE, List.of(), List.of());
  }

  @Override
  public int stageId() {
    return stageRun.id();
  }

  @Override
  public int partition() {
    return partition;
  }

  @Override
  public int stagePartitions() {
    return stageRun.stage().last().partitionCount();
  }

  @Override
  public long attemptId() {
    return requireNonNull(placement).attemptId();
  }

  @Override
  public boolean isCancelled() {
    return cancelled;
  }

  @Override
  public <T> Iterator<T> read(Rdd<T> rdd, int partition) {
    checkCancelled();
    try {
      Iterator<T> records =
          rdd.persistence() == Persistence.NONE
              ? rdd.compute(partition, this)
              : readThroughCache(rdd, partition);
      Integer place = stageRun.stage().operatorPlace(rdd);
      return Records.metered(
          records, place == null ? new Meter(this::checkCancelled) : meters.get(place));
    } catch (Exception e) {
      throw Unchecked.rethrow(e);
    }
  }

  @Override
  public <T> Iterator<T> fetch(Shuffle<T> shuffle, int partition) {
    List<Block<T>> blocks = shuffle.outputs().blocksFor(partition);
    shuffleRead = shuffleRead.plus(Block.total(blocks));
    return Records.metered(Block.concat(blocks), new Meter(this::checkCancelled));
  }

  @Override
  @SuppressWarnings("unchecked")
  public <F> F own(F shipped) {
    return (F) copies.apply(shipped);
  }

  @Override
  public void addInput(Volume volume) {
    input = input.plus(volume);
  }

  @Override
  public void closeAtEnd(Closeable resource) {
    resources.add(resource);
  }

  @Override
  public void onSuccess(Runnable step) {
    driverUpdates.add(step);
  }

  @SuppressWarnings("unchecked")
  private <T> Iterator<T> readThroughCache(Rdd<T> rdd, int partition) throws Exception {
    BlockCache cache = services.machines().cache();
    var id = new BlockId(rdd.id(), partition);
    var cached = (CachedPartition<T>) cache.findOrClaim(id, this);
    if (cached != null) {
      cachedOperators.add(rdd.id());
      addInput(Block.total(cached.blocks()));
      return Block.concat(cached.blocks());
    }
    try {
      Iterator<T> records =
          Records.metered(rdd.compute(partition, this), new Meter(this::checkCancelled));
      long budget = executor().info().memoryBytes();
      Unrolled<T> unrolled =
          rdd.persistence() == Persistence.BYTES
              ? Unrolled.asBytes(records, budget)
              : Unrolled.asObjects(records, budget);
      Iterator<T> head = Block.concat(unrolled.partition().blocks());
      if (!unrolled.complete()) {
        return Records.flatMap(List.of(head, records).iterator(), part -> part);
      }
      if (rdd.persistence() != Persistence.NONE) {
        cache.offer(id, this, executor(), unrolled.partition());
      }
      return head;
    } finally {
      cache.release(id, this);
    }
  }

  private void checkCancelled() {
    if (cancelled) {
      throw new CancellationException("The task was cancelled");
    }
  }

  private void closeResources() throws IOException {
    for (Closeable resource : resources) {
      resource.close();
    }
  }

  private void reportEnd(
      Outcome outcome, TaskMetrics metrics, List<Long> counts, List<Integer> cached) {
    Placement placed = requireNonNull(placement);
    var task = new Task(partition, placed.slot(), placed.start(), Clock.now(), outcome, metrics);
    services.host().report(new Event.TaskEnded(stageId(), task, counts, cached, List.of()));
  }
}
