package dev.kindling.workbench.model;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;

/**
 * Finds the cells whose inputs have changed since they ran. A name comes from the nearest cell
 * above that defines it, so that a later section may use the name for something else.
 */
final class Staleness {
  private final Map<String, Standing> latest = new HashMap<>();
  private final Map<String, Standing> above = new HashMap<>();

  private Staleness() {}

  static void mark(List<CellModel> cells) {
    var staleness = new Staleness();
    cells.forEach(cell -> staleness.note(cell.standing().getValue()));
    cells.forEach(cell -> cell.stand(staleness::judge));
  }

  private void note(Standing run) {
    for (String name : run.names().defined()) {
      latest.merge(name, run, BinaryOperator.maxBy(Comparator.comparingInt(Standing::order)));
    }
  }

  private Standing judge(Standing run) {
    Standing judged =
        run.withChangedInputs(
            run.names().used().stream().filter(name -> hasChanged(name, run)).sorted().toList());
    run.names().defined().forEach(name -> above.put(name, judged));
    return judged;
  }

  private boolean hasChanged(String name, Standing user) {
    Standing source = above.get(name);
    if (source != null) {
      return source.order() > user.order() || source.isStale();
    }
    return !user.names().defined().contains(name)
        && latest.getOrDefault(name, user).order() > user.order();
  }
}
