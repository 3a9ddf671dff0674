package dev.kindling.profile.event;

/** How a task, stage or job ended. */
public enum Outcome {
  SUCCEEDED,
  FAILED,
  CANCELLED
}
