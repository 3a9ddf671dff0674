package dev.kindling.visualizers.facts;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.profile.event.Phases;
import dev.kindling.profile.event.Task;

/** A part of a task's time on its core, in the order in which it is drawn. */
public enum Phase {
  WAITING(
      "waiting",
      "Unpacking the task, waiting for memory or a block, or being held by a slowed executor"),
  SHUFFLE_READ("shuffle read", "Fetching the output of an earlier stage"),
  COMPUTE("compute", "Running the stage's operators"),
  SHUFFLE_WRITE("shuffle write", "Storing output for a later stage");

  private final String title;
  private final String meaning;

  Phase(String title, String meaning) {
    this.title = title;
    this.meaning = meaning;
  }

  public String title() {
    return title;
  }

  public String meaning() {
    return meaning;
  }

  /** How long a task spent on it. One that was not measured counts as computing throughout. */
  public long of(Task task) {
    Phases phases = requireNonNullElse(task.phases(), new Phases(0, 0, 0));
    long micros =
        switch (this) {
          case WAITING -> phases.waiting();
          case SHUFFLE_READ -> phases.shuffleRead();
          case SHUFFLE_WRITE -> phases.shuffleWrite();
          case COMPUTE ->
              task.duration() - phases.waiting() - phases.shuffleRead() - phases.shuffleWrite();
        };
    return Math.max(0, micros);
  }
}
