package dev.kindling.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindling.profile.event.Event;
import dev.kindling.spark.api.java.JavaFutureAction;
import dev.kindling.spark.api.java.JavaRDD;
import dev.kindling.spark.broadcast.Broadcast;
import dev.kindling.spark.partial.BoundedDouble;
import dev.kindling.spark.partial.PartialResult;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Actions that go on after they have answered, and what tasks that are cut short leave behind. */
class BackgroundJobsTest extends EngineFixture {
  @TempDir private Path folder;

  @Test
  void approximationThatTimesOutStillGetsItsFinalValue() {
    Broadcast<Gate> gate = sc.broadcast(new Gate());
    PartialResult<BoundedDouble> count =
        numbers(40, 4).map(n -> gate.value().pass(n)).countApprox(1);

    assertThat(count).hasToString("(partial: [0.000, Infinity])");
    gate.value().open.countDown();
    assertThat(count.getFinalValue()).isEqualTo(new BoundedDouble(40, 1, 40, 40));
    assertThat(count.isInitialValueFinal()).isFalse();
  }

  @Test
  void approximationThatIsCancelledLaterSaysSo() {
    Broadcast<Gate> gate = sc.broadcast(new Gate());
    PartialResult<BoundedDouble> count =
        numbers(4, 1).map(n -> gate.value().pass(n)).countApprox(1);

    sc.cancelAllJobs();

    assertThatThrownBy(count::getFinalValue).isInstanceOf(SparkException.class);
  }

  /** The counts are those that Spark gave. */
  @Test
  void takeAsyncReadsAsManyPartitionsAsOnSpark() throws Exception {
    List<Integer> from1 = numbers(201, 1).filter(n -> n > 0).collect();
    JavaFutureAction<List<Integer>> taken =
        sc.parallelize(from1, 100).filter(n -> n % 3 == 0).takeAsync(22);

    assertThat(taken.get()).hasSize(22);
    assertThat(events(Event.StageStarted.class))
        .extracting(Event.StageStarted::tasks)
        .endsWith(1, 4, 20, 26);
    assertThat(taken.jobIds()).containsExactly(4, 3, 2, 1);
  }

  @Test
  void cancelledPipeEndsItsProgram() throws Exception {
    Path started = folder.resolve("pid");
    String script = "echo $$ > \"$0.new\"; mv \"$0.new\" \"$0\"; sleep 600";
    Future<Long> count =
        numbers(1, 1).pipe(List.of("sh", "-c", script, started.toString())).countAsync();
    while (!Files.exists(started)) {
      Thread.sleep(5);
    }
    ProcessHandle program =
        ProcessHandle.of(Long.parseLong(Files.readString(started).strip())).orElseThrow();

    count.cancel(false);

    assertThat(program.onExit()).succeedsWithin(Duration.ofMinutes(1));
  }

  @Test
  void failedSaveLeavesNothing() {
    JavaRDD<Integer> failing = numbers(40, 4).map(n -> 1 / (n - 35));

    assertThatThrownBy(() -> failing.saveAsObjectFile(folder.resolve("out").toString()))
        .isInstanceOf(SparkException.class);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void retriedSaveHasEachRecordOnce() {
    String out = folder.resolve("out").toString();

    numbers(40, 4)
        .map(n -> n % 10 == 7 ? n / TaskContext.get().attemptNumber() : n)
        .saveAsTextFile(out);

    assertThat(sc.textFile(out).map(Integer::valueOf).collect())
        .isEqualTo(numbers(40, 1).collect());
    assertThat(folder.toFile().list()).containsExactly("out");
    assertThat(new File(out).list()).hasSize(5);
  }

  @Test
  void objectFileThatIsCutShortIsNamed() throws IOException {
    numbers(40, 1).saveAsObjectFile(folder.resolve("out").toString());
    Path part = folder.resolve("out/part-00000");
    Files.write(part, Arrays.copyOf(Files.readAllBytes(part), (int) Files.size(part) - 5));

    assertThatThrownBy(() -> sc.objectFile(part.toString()).count())
        .hasMessageContaining("part-00000 is damaged");
  }

  /** Holds tasks back. They share it, as they do any broadcast. */
  private static final class Gate implements Serializable {
    private static final long serialVersionUID = 1;

    final transient CountDownLatch open = new CountDownLatch(1);

    int pass(int record) throws InterruptedException {
      open.await();
      return record;
    }
  }
}
