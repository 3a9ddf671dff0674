package dev.kindling.profile.model;

import dev.kindling.profile.event.TaskMetrics;
import java.util.List;

/** Any number of jobs, with their totals. */
public record Profile(List<Job> jobs) {
  /** The stages that were started, which leaves out the skipped ones. */
  public List<Stage> stagesRun() {
    return jobs.stream().flatMap(job -> job.stages().stream()).filter(Stage::ran).toList();
  }

  /** How many task attempts have ended. */
  public long taskCount() {
    return stagesRun().stream().mapToLong(stage -> stage.tasks().size()).sum();
  }

  /** The metrics of all tasks that succeeded, added up. */
  public TaskMetrics totals() {
    return stagesRun().stream().map(Stage::totals).reduce(TaskMetrics.NONE, TaskMetrics::plus);
  }
}
