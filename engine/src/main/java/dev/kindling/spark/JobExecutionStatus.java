package dev.kindling.spark;

import java.util.Locale;

/** How far a job has come. One that was cancelled has failed. */
public enum JobExecutionStatus {
  RUNNING,
  SUCCEEDED,
  FAILED,
  UNKNOWN;

  /** The status with this name, in either case. */
  public static JobExecutionStatus fromString(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT));
  }
}
