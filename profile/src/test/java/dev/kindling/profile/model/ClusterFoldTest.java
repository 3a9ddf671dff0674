package dev.kindling.profile.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.kindling.profile.event.BlockState;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.ExecutorInfo;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.Purpose;
import dev.kindling.profile.event.Slot;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.event.TaskMetrics;
import dev.kindling.profile.model.CachedBlock.Form;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ClusterFoldTest {
  private static final ExecutorInfo FIRST = new ExecutorInfo("0", 2, 100);
  private static final ExecutorInfo SECOND = new ExecutorInfo("1", 2, 100);

  private final ClusterFold fold = new ClusterFold(ClusterState.EMPTY);

  @BeforeEach
  void start() {
    fold.accept(new Event.ClusterStarted(List.of(FIRST, SECOND)));
  }

  private void block(String executor, int partition, BlockState state, long bytes) {
    fold.accept(new Event.BlockUpdated(0, executor, 1, partition, state, bytes));
  }

  private MemoryUse memoryOfFirst() {
    return fold.snapshot().executors().getFirst().memory();
  }

  @Test
  void aCoreIsBusyUntilItsTaskEnds() {
    var slot = new Slot("1", 1);
    fold.accept(new Event.TaskStarted(0, 0, slot, 1, Purpose.FIRST));
    assertThat(fold.snapshot().executors())
        .extracting(ExecutorLoad::busyCores)
        .containsExactly(Set.of(), Set.of(1));

    var task = new Task(0, slot, 1, 2, Outcome.FAILED, TaskMetrics.NONE);
    fold.accept(new Event.TaskEnded(0, task, List.of(), List.of(), List.of()));
    assertThat(fold.snapshot().executors().getLast().busyCores()).isEmpty();
  }

  @Test
  void blocksCountInTheirLatestFormUntilTheClusterIsReplaced() {
    block("0", 0, BlockState.OBJECTS, 10);
    block("0", 0, BlockState.DISK, 4);
    block("0", 1, BlockState.BYTES, 5);
    block("0", 2, BlockState.OBJECTS, 7);
    block("0", 2, BlockState.EVICTED, 7);
    fold.accept(new Event.MemoryUpdated(0, "0", 20, 30, 40));
    assertThat(memoryOfFirst()).isEqualTo(new MemoryUse(5, 30, 20, 4, 40, 0, false));

    fold.accept(new Event.ClusterStarted(List.of(FIRST)));
    assertThat(fold.snapshot())
        .isEqualTo(new ClusterState(List.of(ExecutorLoad.fresh(FIRST)), List.of()));
  }

  @Test
  void aDeadExecutorLosesOnlyWhatHasNoReplica() {
    block("0", 0, BlockState.OBJECTS, 10);
    block("1", 0, BlockState.OBJECTS, 10);
    block("1", 1, BlockState.OBJECTS, 10);
    fold.accept(new Event.ExecutorRemoved(0, "1"));

    CachedRdd rdd = fold.snapshot().cache().getFirst();
    assertThat(rdd.blocks())
        .extracting(CachedBlock::partition, CachedBlock::form)
        .containsExactly(tuple(0, Form.OBJECTS), tuple(0, Form.LOST), tuple(1, Form.LOST));
    assertThat(rdd.lostPartitions()).isEqualTo(1);
    assertThat(fold.snapshot().living()).extracting(ExecutorLoad::id).containsExactly("0");
    assertThat(new ClusterFold(fold.snapshot()).snapshot()).isEqualTo(fold.snapshot());

    block("0", 1, BlockState.OBJECTS, 10);
    block("0", 1, BlockState.EVICTED, 10);
    assertThat(fold.snapshot().cache().getFirst().lostPartitions()).isZero();
  }

  @Test
  void anUnpersistedRddLeavesNoTrace() {
    block("0", 0, BlockState.OBJECTS, 10);
    block("0", 1, BlockState.EVICTED, 10);
    block("0", 0, BlockState.DROPPED, 0);

    assertThat(fold.snapshot().cache()).isEmpty();
    assertThat(memoryOfFirst()).isEqualTo(MemoryUse.NONE);
  }

  @Test
  void aJobKeepsOfALargeCacheOnlyWhatItTouches() {
    IntStream.range(0, 500).forEach(partition -> block("0", partition, BlockState.OBJECTS, 1));
    var profile = new ProfileFold(fold.snapshot());
    profile.accept(new Event.JobStarted(0, 1, "count", null, List.of()));
    for (int time = 0; time < 10_000; time++) {
      profile.accept(new Event.MemoryUpdated(time, "0", time == 4_321 ? 99 : 1, time, 0));
    }

    ClusterHistory history = profile.snapshot().jobs().getFirst().cluster();
    assertThat(history.before().cache()).isEmpty();
    assertThat(history.before().executors().getFirst().memory().cache()).isEqualTo(500);
    assertThat(history.changes())
        .hasSizeLessThan(130)
        .contains(new Event.MemoryUpdated(4_321, "0", 99, 4_321, 0))
        .endsWith(new Event.MemoryUpdated(9_999, "0", 1, 9_999, 0));
  }

  @Test
  void ofRddsThatWereEvictedWholeOnlyTheNewestAreRemembered() {
    block("0", 0, BlockState.OBJECTS, 10);
    for (int rdd = 2; rdd <= 1_000; rdd++) {
      fold.accept(new Event.BlockUpdated(0, "0", rdd, 0, BlockState.OBJECTS, 10));
      fold.accept(new Event.BlockUpdated(0, "0", rdd, 0, BlockState.EVICTED, 0));
    }

    assertThat(fold.snapshot().cache())
        .extracting(CachedRdd::id)
        .hasSize(33)
        .startsWith(1)
        .endsWith(1_000);
  }
}
