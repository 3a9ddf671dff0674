package dev.kindling.profile.model;

import dev.kindling.profile.plan.QueryPlans;
import java.util.List;

/**
 * One action on a DataFrame, as far as it has run.
 *
 * @param jobs the ids of the jobs that it started
 */
public record QueryProfile(List<Integer> jobs, QueryPlans plans) {
  /** Those of the queries that started one of the jobs. */
  public static List<QueryProfile> behind(List<Job> jobs, List<QueryProfile> queries) {
    return queries.stream().filter(query -> jobs.stream().anyMatch(query::started)).toList();
  }

  public boolean started(Job job) {
    return jobs.contains(job.id());
  }
}
