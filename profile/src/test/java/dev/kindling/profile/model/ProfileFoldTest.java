package dev.kindling.profile.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.Operator;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.Purpose;
import dev.kindling.profile.event.ShuffleInput;
import dev.kindling.profile.event.Slot;
import dev.kindling.profile.event.StagePlan;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.event.TaskMetrics;
import dev.kindling.profile.event.Volume;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ProfileFoldTest {
  private final ProfileFold fold = new ProfileFold();

  /** Starts a job of three stages in a row, each with one operator. */
  ProfileFoldTest() {
    fold.accept(new Event.JobStarted(0, 10, "count", null, List.of(plan(0), plan(1), plan(2))));
  }

  private static StagePlan plan(int id) {
    List<ShuffleInput> inputs =
        id == 0 ? List.of() : List.of(new ShuffleInput(id - 1, id, ShuffleInput.Kind.HASH));
    return new StagePlan(
        id, 2, List.of(new Operator(id, "map", null, 2, List.of(), false)), inputs);
  }

  private static Event taskEnded(int stage, Outcome outcome, long records) {
    var metrics = new TaskMetrics(new Volume(records, 0, false), Volume.NONE, Volume.NONE, 0);
    return new Event.TaskEnded(
        stage,
        new Task(Task.UNKNOWN_PARTITION, new Slot("0", 0), 11, 12, outcome, metrics),
        List.of(records),
        List.of(),
        List.of());
  }

  private Job job() {
    return fold.snapshot().jobs().getFirst();
  }

  @Test
  void stagesAboveAStartedOneAreSkipped() {
    fold.accept(new Event.StageStarted(2, 11, 2));

    assertThat(job().stages())
        .extracting(Stage::status)
        .containsExactly(Status.SKIPPED, Status.SKIPPED, Status.RUNNING);
    assertThat(fold.snapshot().stagesRun()).hasSize(1);
  }

  @Test
  void anAbandonedJobIsCancelledForGood() {
    fold.accept(new Event.StageStarted(0, 11, 2));
    fold.accept(new Event.TaskStarted(0, 0, new Slot("0", 0), 11, Purpose.FIRST));
    fold.abandon(20, "The kernel died");
    fold.accept(taskEnded(0, Outcome.SUCCEEDED, 5));
    fold.accept(new Event.JobEnded(0, 30, Outcome.SUCCEEDED, null));

    assertThat(job().failure()).isEqualTo("The kernel died");
    assertThat(job().stages())
        .allMatch(stage -> stage.status() == Status.CANCELLED && stage.runningTasks() == 0);
    assertThat(fold.snapshot().taskCount()).isZero();
  }

  @Test
  void snapshotsNeverChangeAndShareWhatDidNot() {
    fold.accept(new Event.StageStarted(0, 11, 2));
    Job before = job();
    fold.accept(taskEnded(0, Outcome.SUCCEEDED, 5));

    assertThat(before.stages().getFirst().tasks()).isEmpty();
    assertThat(job().stages().getFirst().tasks()).hasSize(1);
    assertThat(job().stages().getLast()).isSameAs(before.stages().getLast());
  }

  @Property(seed = "1", tries = 50)
  void onlySuccessfulAttemptsAreCounted(@ForAll List<Outcome> outcomes) {
    var run = new ProfileFoldTest();
    run.fold.accept(new Event.StageStarted(0, 11, 2));
    outcomes.forEach(outcome -> run.fold.accept(taskEnded(0, outcome, 7)));

    long records = 7L * Collections.frequency(outcomes, Outcome.SUCCEEDED);
    assertThat(run.fold.snapshot().taskCount()).isEqualTo(outcomes.size());
    assertThat(run.fold.snapshot().totals().read().orElseThrow().records()).isEqualTo(records);
    assertThat(run.job().stages().getFirst().operatorRecords().get(0))
        .isEqualTo(records == 0 ? null : records);
  }

  private void succeed(int partition, long time, long records) {
    var task =
        new Task(partition, new Slot("0", 0), time, time + 1, Outcome.SUCCEEDED, TaskMetrics.NONE);
    fold.accept(new Event.TaskEnded(0, task, List.of(records), List.of(), List.of()));
  }

  @Test
  void aStageThatIsRolledBackStartsFromNothingAndShowsItsNewCounts() {
    fold.accept(new Event.StageStarted(0, 10, 2));
    succeed(0, 11, 5);
    succeed(1, 13, 5);
    fold.accept(new Event.StageEnded(0, 15, Outcome.SUCCEEDED, null, null));
    fold.accept(new Event.StageStarted(0, 20, 2));
    assertThat(job().stages().getFirst().tasksDone()).isZero();

    succeed(0, 21, 3);
    assertThat(job().stages().getFirst().tasksDone()).isOne();
    succeed(1, 23, 4);
    assertThat(job().stages().getFirst().operatorRecords()).containsEntry(0, 7L);
  }

  @Test
  void aTaskRunsOnWhileItsStageIsHeldUp() {
    fold.accept(new Event.StageStarted(0, 10, 2));
    fold.accept(new Event.TaskStarted(0, 1, new Slot("0", 0), 11, Purpose.FIRST));
    fold.accept(new Event.StageEnded(0, 12, Outcome.FAILED, null, null));

    assertThat(job().stages().getFirst().runningTasks()).isOne();
  }
}
