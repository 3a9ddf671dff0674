package dev.kindling.profile.event;

/**
 * What a task read and wrote.
 *
 * @param input read from a file, a collection or the cache
 */
public record TaskMetrics(Volume input, Volume shuffleRead, Volume shuffleWrite) {
  public static final TaskMetrics NONE = new TaskMetrics(Volume.NONE, Volume.NONE, Volume.NONE);

  /** Everything that the task took in: the size of its partition. */
  public Volume read() {
    return input.plus(shuffleRead);
  }

  /** The sum of both. */
  public TaskMetrics plus(TaskMetrics other) {
    return new TaskMetrics(
        input.plus(other.input),
        shuffleRead.plus(other.shuffleRead),
        shuffleWrite.plus(other.shuffleWrite));
  }
}
