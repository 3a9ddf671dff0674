package dev.kindling.visualizers.facts;

import dev.kindling.profile.event.Operator;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.ShuffleInput;
import dev.kindling.profile.event.StagePlan;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.model.Stage;
import dev.kindling.profile.model.Status;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;

/** What there is to say about one stage. */
public final class StageFacts {
  private StageFacts() {}

  /** A stage that is planned and no more. */
  public static Stage planned(StagePlan plan) {
    return new Stage(plan, Status.PENDING, 0, 0, 0, 0, List.of(), Map.of(), List.of(), null);
  }

  /** How many of its tasks have succeeded. */
  public static int tasksDone(Stage stage) {
    int done = 0;
    for (Task task : stage.tasks()) {
      if (task.outcome() == Outcome.SUCCEEDED) {
        done++;
      }
    }
    return done;
  }

  /** Where it stands: "8/8 tasks", "3/8 tasks · failed", "skipped". */
  public static String progress(Stage stage) {
    String tasks =
        Formats.number(tasksDone(stage)) + "/" + Formats.count(stage.submittedTasks(), "task");
    return switch (stage.status()) {
      case PENDING -> "not run yet";
      case SKIPPED -> "skipped";
      case RUNNING, SUCCEEDED -> tasks;
      case FAILED -> tasks + " · failed";
      case CANCELLED -> stage.ran() ? tasks + " · cancelled" : "never started";
    };
  }

  /** The stage in one line, with what came out of each operator. */
  public static String line(Stage stage) {
    var operators = new StringBuilder();
    Operator previous = null;
    for (Operator operator : stage.plan().operators()) {
      if (previous != null) {
        operators.append(operator.parents().contains(previous.id()) ? " → " : ", ");
      }
      operators.append(operator.name());
      recordsOut(stage, operator).ifPresent(n -> operators.append(' ').append(Formats.number(n)));
      if (stage.cachedOperators().contains(operator.id())) {
        operators.append(" (from cache)");
      }
      previous = operator;
    }
    String size =
        stage.status() == Status.PENDING
            ? Formats.count(stage.plan().partitions(), "partition")
            : progress(stage);
    return "Stage " + stage.id() + " (" + size + inputs(stage) + "): " + operators;
  }

  /** The records that came out of an operator, unless it was not measured or a cache spared it. */
  public static OptionalLong recordsOut(Stage stage, Operator operator) {
    Long records = stage.operatorRecords().get(operator.id());
    if (records == null || (records == 0 && sparedOperators(stage).contains(operator.id()))) {
      return OptionalLong.empty();
    }
    return OptionalLong.of(records);
  }

  /** The ids of the operators that lead to the stage's output only through a cached one. */
  public static Set<Integer> sparedOperators(Stage stage) {
    if (stage.cachedOperators().isEmpty()) {
      return Set.of();
    }
    Set<Integer> spared = new HashSet<>();
    Set<Integer> needed = new HashSet<>(Set.of(stage.plan().operators().getLast().id()));
    for (Operator operator : stage.plan().operators().reversed()) {
      if (!needed.contains(operator.id())) {
        spared.add(operator.id());
      } else if (!stage.cachedOperators().contains(operator.id())) {
        needed.addAll(operator.parents());
      }
    }
    return spared;
  }

  private static String inputs(Stage stage) {
    List<ShuffleInput> inputs = stage.plan().inputs();
    if (inputs.isEmpty()) {
      return "";
    }
    return inputs.stream()
        .map(input -> String.valueOf(input.fromStage()))
        .collect(
            Collectors.joining(
                ", ", ", reads " + Formats.plural(inputs.size(), "stage") + " ", ""));
  }
}
