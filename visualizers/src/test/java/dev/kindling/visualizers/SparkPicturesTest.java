package dev.kindling.visualizers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.Purpose;
import dev.kindling.profile.event.Slot;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.event.TaskMetrics;
import dev.kindling.profile.event.Volume;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.ProfileFold;
import dev.kindling.visualizers.drawing.Drawing;
import dev.kindling.visualizers.drawing.Target;
import dev.kindling.visualizers.picture.JobsPicture;
import dev.kindling.visualizers.style.Theme;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What only Spark reports, and what it leaves out. */
class SparkPicturesTest {
  private static final Slot SLOT = new Slot("1", 0);
  private static final TaskMetrics UNREAD =
      new TaskMetrics(null, Volume.NONE, new Volume(7, 70, false), 0);

  private static Job jobOf(Task... tasks) {
    var fold = new ProfileFold();
    fold.accept(
        new Event.JobStarted(0, 1, "count", null, new Plans().stage(2, "parallelize").build()));
    fold.accept(new Event.StageStarted(0, 1, 2));
    Stream.of(tasks)
        .forEach(
            task -> fold.accept(new Event.TaskEnded(0, task, List.of(), List.of(), List.of())));
    fold.accept(new Event.StageEnded(0, 9, Outcome.SUCCEEDED, null, null));
    return fold.snapshot().jobs().getFirst();
  }

  private static String words(Drawing drawing) {
    return drawing.captions().stream().map(Drawing.Caption::text).collect(Collectors.joining(" "));
  }

  private static String dag(Job job) {
    return words(Drawings.dag(job, Theme.LIGHT, 800, Target.NONE));
  }

  private static String inspector(Job job) {
    return words(Drawings.inspector(job, job.stages().getFirst(), Theme.LIGHT, 320));
  }

  @Test
  void whatWasNotMeasuredIsSaidSo() {
    Job job =
        jobOf(
            new Task(0, SLOT, 1, 2, Outcome.SUCCEEDED, UNREAD),
            new Task(Task.UNKNOWN_PARTITION, SLOT, 2, 3, Outcome.SUCCEEDED, UNREAD));
    assertThat(dag(job))
        .contains("parallelize not measured", "2/2 tasks")
        .doesNotContain("retried");
    assertThat(inspector(job))
        .contains("Records per partition Not measured.", "Heaviest keys Not measured.");
  }

  @Test
  void aRetryShowsWithItsCause() {
    Job job =
        jobOf(
            new Task(
                0, SLOT, 1, 2, Outcome.FAILED, Purpose.FIRST, null, null, "Executor 1 was lost"),
            new Task(0, SLOT, 3, 4, Outcome.SUCCEEDED, Purpose.RETRY, UNREAD, null, null));
    assertThat(dag(job)).contains("1 task retried");
    assertThat(inspector(job)).contains("Run again: 1 task retried", "1 × Executor 1 was lost");
    assertThat(new JobsPicture(List.of(job), 0).text()).contains("1 task retried");
  }
}
