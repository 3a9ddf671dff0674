package dev.kindling.workbench.model;

import dev.kindling.kernel.assist.Names;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cell's last run in the present kernel.
 *
 * @param order of the kernel's runs, counted from 1; 0 if the cell has had none
 * @param took null until the run has ended
 * @param changedInputs the names that it used and that have since been given other values
 */
public record Standing(
    int order, Instant started, @Nullable Duration took, Names names, List<String> changedInputs) {
  static final Standing UNRUN = started(0, Instant.EPOCH);

  static Standing started(int order, Instant time) {
    return new Standing(order, time, null, Names.NONE, List.of());
  }

  /** Whether running the cell again might give something else. */
  public boolean isStale() {
    return !changedInputs.isEmpty();
  }

  Standing ended(Duration after, Names touched) {
    return new Standing(order, started, after, touched, changedInputs);
  }

  Standing withChangedInputs(List<String> changed) {
    return changed.equals(changedInputs)
        ? this
        : new Standing(order, started, took, names, changed);
  }
}
