package dev.kindling.visualizers.picture;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.kindling.profile.model.Job;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The jobs that one cell ran, as far as they have come.
 *
 * @param jobs the latest ones, oldest first, and never none
 * @param earlierJobs how many more the cell ran before those
 */
@JsonTypeName("jobs")
public record JobsPicture(List<Job> jobs, int earlierJobs) implements Picture {
  /** A cell that runs jobs in a loop keeps the pictures of this many. */
  public static final int MAX_JOBS = 50;

  /** The picture of a cell's jobs. */
  public static JobsPicture of(List<Job> jobs) {
    int earlier = Math.max(0, jobs.size() - MAX_JOBS);
    return new JobsPicture(List.copyOf(jobs.subList(earlier, jobs.size())), earlier);
  }

  @Override
  public String text() {
    return jobs.stream().map(job -> "Job " + job.id()).collect(Collectors.joining("\n"));
  }
}
