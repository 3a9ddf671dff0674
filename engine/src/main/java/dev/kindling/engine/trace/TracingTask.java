package dev.kindling.engine.trace;

import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.engine.rdd.StandIn;
import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.engine.storage.ShuffleRange;
import dev.kindling.engine.storage.TaskMemory;
import dev.kindling.profile.event.Volume;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the task that computes one partition of one RDD. Nothing that it adds is merged.
 */
final class TracingTask implements TaskScope {
  private final Recomputation recomputation;
  private final Rdd<?> rdd;
  private final Place place;
  private final int attempt;
  private final Intake intake;
  private final Deque<Consumer<@Nullable Throwable>> endSteps = new ArrayDeque<>();
  private boolean completed;

  /** The partition of a stage's last RDD, which is what user code sees as its task's. */
  record Place(int partition, int partitions) {}

  TracingTask(Recomputation recomputation, Rdd<?> rdd, Place place, int attempt, Intake intake) {
    this.recomputation = recomputation;
    this.rdd = rdd;
    this.place = place;
    this.attempt = attempt;
    this.intake = intake;
  }

  /** Does the work as this task, and ends it. */
  <R> R run(Callable<R> work) throws Exception {
    return StandIn.runAs(
        this,
        () -> {
          Throwable failure = null;
          try {
            return work.call();
          } catch (Exception | Error e) {
            failure = e;
            throw e;
          } finally {
            completed = true;
            while (!endSteps.isEmpty()) {
              endSteps.pop().accept(failure);
            }
          }
        });
  }

  Intake intake() {
    return intake;
  }

  @Override
  @SuppressWarnings("unchecked")
  public <T> Iterator<T> read(Rdd<T> parent, int partition) {
    return (Iterator<T>) intake.open(recomputation.partition(parent, partition, place));
  }

  @Override
  @SuppressWarnings("unchecked")
  public <T> Iterator<T> fetch(Shuffle<T> shuffle, int partition) {
    return (Iterator<T>) intake.open(recomputation.arrivals(shuffle, rdd, partition));
  }

  @Override
  public <T> Iterator<T> fetch(Shuffle<T> shuffle, ShuffleRange range) {
    throw new CannotFollowException(Smallness.IN_BATCHES);
  }

  @Override
  public <F> F own(F shipped) {
    return rdd.call().driver().copy(shipped);
  }

  @Override
  public TaskMemory memory() {
    return recomputation.memory();
  }

  @Override
  public int stageId() {
    return 0;
  }

  @Override
  public int stageAttemptNumber() {
    return 0;
  }

  @Override
  public int partition() {
    return place.partition();
  }

  @Override
  public int stagePartitions() {
    return place.partitions();
  }

  @Override
  public int attemptNumber() {
    return attempt;
  }

  @Override
  public long attemptId() {
    return 0;
  }

  @Override
  public String executorId() {
    return memory().executor().id();
  }

  @Override
  public Map<String, String> properties() {
    return rdd.call().properties();
  }

  @Override
  public boolean isCancelled() {
    return recomputation.isStopped();
  }

  @Override
  public boolean isCompleted() {
    return completed;
  }

  @Override
  public <T> Iterator<T> boundForDriver(Iterator<T> records) {
    return records;
  }

  @Override
  public void addInput(Volume volume) {}

  @Override
  public void atEnd(Consumer<@Nullable Throwable> step) {
    endSteps.push(step);
  }

  @Override
  public void onSuccess(Runnable step) {}
}
