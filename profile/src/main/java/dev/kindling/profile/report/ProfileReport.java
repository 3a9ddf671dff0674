package dev.kindling.profile.report;

import dev.kindling.profile.event.Volume;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.Profile;
import java.util.List;

/**
 * A saved profile: the totals first, then everything that was measured.
 *
 * @param jobs how many were started
 * @param stages how many were run, which leaves out the skipped ones
 * @param tasks how many attempts ended
 */
public record ProfileReport(
    int version,
    int jobs,
    int stages,
    long tasks,
    long shuffleWriteRecords,
    long shuffleWriteBytes,
    boolean bytesEstimated,
    List<Finding> findings,
    List<Job> jobDetails) {
  private static final int VERSION = 1;

  /** Something in a run that deserves attention. */
  public record Finding(String id, String message) {}

  /** The report on a profile. */
  public static ProfileReport of(Profile profile) {
    Volume written = profile.shuffleWritten();
    return new ProfileReport(
        VERSION,
        profile.jobCount(),
        profile.stagesRun().size(),
        profile.taskCount(),
        written.records(),
        written.bytes(),
        written.estimated(),
        List.of(),
        profile.jobs());
  }
}
