package dev.kindling.workbench.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.Slot;
import dev.kindling.profile.event.StagePlan;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.event.TaskMetrics;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.ProfileFold;
import dev.kindling.profile.replay.Replay;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReplayModelTest {
  private static final Duration THIRD = Duration.ofSeconds(5);

  private final ReplayModel model = new ReplayModel(new Replay(job()));

  /** It takes 3 ms, of which its one task takes the second. */
  private static Job job() {
    var fold = new ProfileFold();
    var task = new Task(0, new Slot("0", 0), 1_000, 2_000, Outcome.SUCCEEDED, TaskMetrics.NONE);
    fold.accept(
        new Event.JobStarted(
            0, 0, "count", null, List.of(new StagePlan(0, 1, List.of(), List.of()))));
    fold.accept(new Event.TaskEnded(0, task, List.of(), List.of(), List.of()));
    fold.accept(new Event.JobEnded(0, 3_000, Outcome.SUCCEEDED, null));
    return fold.snapshot().jobs().getFirst();
  }

  private int step() {
    return model.moment().getValue().step();
  }

  @Test
  void playsInSlowMotionToTheEndAndThenStartsOver() {
    assertThat(model.pace()).isEqualTo("15 s · 5,000× slower");
    model.togglePlaying();
    model.advance(THIRD.dividedBy(2));
    assertThat(model.moment().getValue().time()).isEqualTo(500);
    assertThat(step()).isZero();

    model.advance(THIRD);
    assertThat(step()).isEqualTo(1);
    model.advance(THIRD.multipliedBy(2));
    assertThat(step()).isEqualTo(model.lastStep());
    assertThat(model.playing().getValue()).isFalse();

    model.togglePlaying();
    assertThat(step()).isZero();
  }

  @Test
  void aStepPausesAndStaysWithinTheJob() {
    model.togglePlaying();
    model.stepBy(-1);
    assertThat(step()).isZero();
    assertThat(model.playing().getValue()).isFalse();

    model.stepBy(2);
    assertThat(model.moment().getValue().time()).isEqualTo(2_000);
    model.stepBy(9);
    assertThat(step()).isEqualTo(3);
  }
}
