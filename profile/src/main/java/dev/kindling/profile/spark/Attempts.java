package dev.kindling.profile.spark;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.Purpose;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.spark.SparkEvent.TaskInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Follows a stage's partitions, to tell why each task was launched and whose output was lost. */
final class Attempts {
  private final Set<Integer> lost = new HashSet<>();
  private final Set<Integer> failed = new HashSet<>();
  private final Map<String, List<Integer>> outputByExecutor = new TreeMap<>();

  /** Why a task of this partition is launched now. */
  Purpose purposeOf(int partition, TaskInfo task, boolean shuffleWasComplete) {
    if (task.speculative()) {
      return Purpose.SPECULATIVE;
    }
    boolean known = partition != Task.UNKNOWN_PARTITION;
    if (known ? failed.contains(partition) : task.attempt() > 0) {
      return Purpose.RETRY;
    }
    return shuffleWasComplete || lost.contains(partition) ? Purpose.RECOMPUTE : Purpose.FIRST;
  }

  void ended(Task task) {
    int partition = task.partition();
    if (partition == Task.UNKNOWN_PARTITION) {
      return;
    }
    if (task.outcome() == Outcome.FAILED) {
      failed.add(partition);
    } else if (task.outcome() == Outcome.SUCCEEDED) {
      failed.remove(partition);
      lost.remove(partition);
      outputByExecutor
          .computeIfAbsent(task.slot().executor(), _ -> new ArrayList<>())
          .add(partition);
    }
  }

  /** The executors that hold any of the stage's output. */
  List<String> holders() {
    return List.copyOf(outputByExecutor.keySet());
  }

  /** The executor that is thought to hold a partition's output. */
  Optional<String> holderOf(int partition) {
    return lost.contains(partition)
        ? Optional.empty()
        : holders().stream()
            .filter(executor -> requireNonNull(outputByExecutor.get(executor)).contains(partition))
            .findFirst();
  }

  /** Forgets the output on an executor, and gives its partitions. */
  List<Integer> lose(String executor) {
    List<Integer> partitions = requireNonNullElse(outputByExecutor.remove(executor), List.of());
    lost.addAll(partitions);
    return partitions.stream().distinct().sorted().toList();
  }
}
