package dev.kindling.kernel.client;

import dev.kindling.kernel.assist.Names;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.Profile;
import java.util.List;
import java.util.Optional;

/**
 * One run of a cell, at one moment.
 *
 * @param executionCount 0 if it never started
 * @param outputs what to show and store; the picture of the cell's jobs comes after its text
 * @param jobs every job that it started, also those of helpers; while it runs, only the latest
 * @param own the jobs that no helper started, and their queries; none until it has ended
 * @param names what it used and defined; none until it has ended
 */
public record CellRun(
    State state,
    int executionCount,
    List<Output> outputs,
    List<Job> jobs,
    Profile own,
    Names names) {
  /** How far a run has come. */
  public enum State {
    RUNNING,
    SUCCEEDED,
    FAILED,
    /** It was still queued when an earlier cell failed or was stopped. */
    SKIPPED
  }

  /** Why it failed, if it did. */
  public Optional<Output.Failure> failure() {
    return outputs.stream()
        .filter(Output.Failure.class::isInstance)
        .map(Output.Failure.class::cast)
        .findFirst();
  }
}
