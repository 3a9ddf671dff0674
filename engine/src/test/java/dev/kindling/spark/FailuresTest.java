package dev.kindling.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindling.api.engine.ClusterShape;
import dev.kindling.profile.event.Event;
import dev.kindling.spark.api.java.JavaRDD;
import dev.kindling.spark.util.LongAccumulator;
import java.io.NotSerializableException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FailuresTest extends EngineFixture {
  private static final Semaphore STARTED = new Semaphore(0);
  private static final Semaphore STUCK = new Semaphore(0);

  @Test
  void failedTaskIsNamedAndAddsNothingToAccumulators() {
    LongAccumulator seen = sc.sc().longAccumulator();
    assertThatThrownBy(
            () ->
                numbers(1, 1)
                    .foreach(
                        n -> {
                          seen.add(1);
                          seen.add(1 / n);
                        }))
        .isInstanceOf(SparkException.class)
        .hasCauseInstanceOf(ArithmeticException.class)
        .hasMessage(
            "Task failed 4 times in stage 0, partition 0: java.lang.ArithmeticException: / by"
                + " zero");
    assertThat(seen.value()).isZero();
  }

  @Test
  void cancelledTaskThatIsStuckLeavesItsCoreToTheNextJob() {
    engine.reshape(new ClusterShape(1, 1, 1 << 20));
    CompletableFuture<Void> job =
        CompletableFuture.runAsync(
            () ->
                numbers(2, 2)
                    .foreach(
                        _ -> {
                          STARTED.release();
                          STUCK.acquireUninterruptibly();
                        }));
    STARTED.acquireUninterruptibly();
    engine.cancelJobs();
    assertThatThrownBy(job::join).hasMessageContaining("Job 0 was cancelled");
    assertThat(numbers(5, 2).count()).isEqualTo(5);
    assertThat(events(Event.TaskEnded.class)).hasSameSizeAs(events(Event.TaskStarted.class));
    STUCK.release();
  }

  @Test
  void misuseIsExplained() {
    JavaRDD<Integer> rdd = numbers(3, 1);
    var lock = new Object();
    var context = sc;
    assertThatThrownBy(() -> rdd.map(_ -> context.version()))
        .hasMessageContaining("only on the driver");
    assertThatThrownBy(() -> rdd.map(_ -> lock))
        .hasMessageContaining("Task not serializable")
        .hasCauseInstanceOf(NotSerializableException.class);
    assertThatThrownBy(() -> rdd.map(_ -> rdd.count()).count())
        .hasMessageContaining("inside a task");
    assertThatThrownBy(() -> rdd.keyBy(n -> new int[n]).groupByKey().count())
        .isInstanceOf(SparkException.class)
        .hasMessageContaining("array keys");
    assertThatThrownBy(() -> rdd.distinct(0)).hasMessageContaining("must be positive");
    assertThatThrownBy(() -> rdd.repartition(100_001)).hasMessageContaining("limit");
  }

  @Test
  void failedSaveLeavesNothing(@TempDir Path folder) {
    assertThatThrownBy(
            () ->
                numbers(2, 1)
                    .map(n -> 1 / (1 - n))
                    .saveAsTextFile(folder.resolve("out").toString()))
        .isInstanceOf(SparkException.class);
    assertThat(folder).isEmptyDirectory();
  }
}
