package dev.kindling.workbench.output;

import dev.kindling.profile.event.CallSite;
import dev.kindling.profile.event.Operator;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.Stage;
import dev.kindling.visualizers.drawing.Target;
import java.util.List;

/** A stage that is looked at, and what in it was selected. */
public record Inspection(Job job, Stage stage, Target target) {
  /** The operator that was selected, or else the stage's first, which gave it its input. */
  public Operator operator() {
    List<Operator> operators = stage.plan().operators();
    return operators.stream()
        .filter(each -> target instanceof Target.OfOperator it && it.operatorId() == each.id())
        .findFirst()
        .orElse(operators.getFirst());
  }

  /** The operator and its place in words: "groupByKey · cell 1, line 2". */
  public String place() {
    CallSite site = operator().site();
    return operator().name() + (site == null ? "" : " · " + site.describe());
  }
}
