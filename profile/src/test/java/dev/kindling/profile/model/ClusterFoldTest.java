package dev.kindling.profile.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.profile.event.BlockState;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.ExecutorInfo;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.Purpose;
import dev.kindling.profile.event.Slot;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.event.TaskMetrics;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ClusterFoldTest {
  private static final ExecutorInfo FIRST = new ExecutorInfo("0", 2, 100);
  private static final ExecutorInfo SECOND = new ExecutorInfo("1", 2, 100);

  private final ClusterFold fold = new ClusterFold();

  @BeforeEach
  void start() {
    fold.accept(new Event.ClusterStarted(List.of(FIRST, SECOND)));
  }

  @Test
  void aCoreIsBusyUntilItsTaskEnds() {
    var slot = new Slot("1", 1);
    fold.accept(new Event.TaskStarted(0, 0, slot, 1, Purpose.FIRST));
    assertThat(fold.snapshot())
        .extracting(ExecutorLoad::busyCores)
        .containsExactly(Set.of(), Set.of(1));

    var task = new Task(0, slot, 1, 2, Outcome.FAILED, TaskMetrics.NONE);
    fold.accept(new Event.TaskEnded(0, task, List.of(), List.of(), List.of()));
    assertThat(fold.snapshot().getLast().busyCores()).isEmpty();
  }

  @Test
  void blocksCountAtTheirLatestSizeUntilTheClusterIsReplaced() {
    fold.accept(new Event.BlockUpdated(0, "0", 1, 0, BlockState.OBJECTS, 10));
    fold.accept(new Event.BlockUpdated(0, "0", 1, 0, BlockState.OBJECTS, 30));
    fold.accept(new Event.BlockUpdated(0, "0", 1, 1, BlockState.OBJECTS, 5));
    fold.accept(new Event.BlockUpdated(0, "0", 1, 1, BlockState.DROPPED, 0));
    assertThat(fold.snapshot()).extracting(ExecutorLoad::cachedBytes).containsExactly(30L, 0L);

    fold.accept(new Event.ClusterStarted(List.of(FIRST)));
    assertThat(fold.snapshot()).containsExactly(new ExecutorLoad(FIRST, Set.of(), 0));
  }
}
