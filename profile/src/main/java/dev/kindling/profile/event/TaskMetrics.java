package dev.kindling.profile.event;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a task read and wrote.
 *
 * @param input read from a file, a collection or the cache; null where it was not measured
 * @param spilledBytes written to disk for lack of memory
 */
public record TaskMetrics(
    @Nullable Volume input, Volume shuffleRead, Volume shuffleWrite, long spilledBytes) {
  public static final TaskMetrics NONE = new TaskMetrics(Volume.NONE, Volume.NONE, Volume.NONE, 0);

  /** Everything that the task took in, which is the size of its partition, if it was measured. */
  public Optional<Volume> read() {
    return input == null ? Optional.empty() : Optional.of(input.plus(shuffleRead));
  }

  /** The sum of both. Its input is measured only if both were. */
  public TaskMetrics plus(TaskMetrics other) {
    return new TaskMetrics(
        input == null || other.input == null ? null : input.plus(other.input),
        shuffleRead.plus(other.shuffleRead),
        shuffleWrite.plus(other.shuffleWrite),
        spilledBytes + other.spilledBytes);
  }

  /** The sum over these tasks, less those that reported nothing. */
  public static TaskMetrics sumOf(List<Task> tasks) {
    TaskMetrics sum = NONE;
    for (Task task : tasks) {
      TaskMetrics metrics = task.metrics();
      if (metrics != null) {
        sum = sum.plus(metrics);
      }
    }
    return sum;
  }
}
