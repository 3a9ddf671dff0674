package dev.kindling.visualizers.picture;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.QueryProfile;
import dev.kindling.profile.plan.QueryPlans;
import dev.kindling.visualizers.facts.Formats;
import dev.kindling.visualizers.facts.JobFacts;
import dev.kindling.visualizers.facts.StageFacts;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * The jobs that one cell ran, as far as they have come.
 *
 * @param jobs the latest ones, oldest first, and never none
 * @param earlierJobs how many more the cell ran before those
 * @param queries those that started any of the jobs
 */
@JsonTypeName("jobs")
public record JobsPicture(List<Job> jobs, int earlierJobs, List<QueryProfile> queries)
    implements Picture {
  /** A cell that runs jobs in a loop keeps the pictures of this many. */
  public static final int MAX_JOBS = 50;

  /** Jobs of no query. */
  public JobsPicture(List<Job> jobs, int earlierJobs) {
    this(jobs, earlierJobs, List.of());
  }

  /** The plans of the query that started a job. */
  public Optional<QueryPlans> plansOf(Job job) {
    return queries.stream()
        .filter(query -> query.started(job))
        .findFirst()
        .map(QueryProfile::plans);
  }

  @Override
  public String text() {
    var lines = new StringJoiner("\n");
    if (earlierJobs > 0) {
      lines.add(Formats.count(earlierJobs, "earlier job") + " not shown");
    }
    for (Job job : jobs) {
      lines.add(JobFacts.summary(job));
      job.stages().forEach(stage -> lines.add("  " + StageFacts.line(stage)));
    }
    return lines.toString();
  }
}
