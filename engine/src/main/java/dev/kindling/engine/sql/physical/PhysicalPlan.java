package dev.kindling.engine.sql.physical;

import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An operator over its inputs. Apart from its progress, it never changes. */
public final class PhysicalPlan {
  private final Operator operator;
  private final List<PhysicalPlan> inputs;
  private final String note;
  private final List<Attribute> output;
  private final Progress progress = new Progress();

  // Threads that race for these compute equal values.
  private @Nullable Layout layout;
  private @Nullable Object fingerprint;

  private PhysicalPlan(Operator operator, List<PhysicalPlan> inputs, String note) {
    this.operator = operator;
    this.inputs = inputs;
    this.note = note;
    output = operator.output(inputs);
  }

  public static PhysicalPlan of(Operator operator, PhysicalPlan... inputs) {
    return of(operator, List.of(inputs));
  }

  public static PhysicalPlan of(Operator operator, List<PhysicalPlan> inputs) {
    return new PhysicalPlan(operator, inputs, "");
  }

  public Operator operator() {
    return operator;
  }

  public List<PhysicalPlan> inputs() {
    return inputs;
  }

  public PhysicalPlan input() {
    return inputs.getFirst();
  }

  public List<Attribute> output() {
    return output;
  }

  public Layout layout() {
    if (layout == null) {
      layout = operator.layout(inputs);
    }
    return layout;
  }

  /** What adaptive execution has changed here. It is empty if nothing. */
  public String note() {
    return note;
  }

  public Progress progress() {
    return progress;
  }

  public PhysicalPlan noting(String change) {
    return new PhysicalPlan(operator, inputs, change);
  }

  /** The very same object, if no input changes. */
  public PhysicalPlan withInputs(List<PhysicalPlan> others) {
    return others.equals(inputs) ? this : new PhysicalPlan(operator, others, note);
  }

  /** Whether it stands for an exchange that has run. What is below it can no longer change. */
  public boolean isStage() {
    return operator instanceof QueryStage;
  }

  /** Changes the inputs first, and then the node that they make. It enters no stage. */
  public PhysicalPlan transformUp(UnaryOperator<PhysicalPlan> change) {
    return change.apply(
        isStage() ? this : withInputs(Trees.mapped(inputs, input -> input.transformUp(change))));
  }

  /** It and the nodes below it, parents first. It enters no stage. */
  public List<PhysicalPlan> nodes() {
    List<PhysicalPlan> nodes = new ArrayList<>();
    addNodes(nodes);
    return nodes;
  }

  /** Equal for plans that give the same rows, whatever their columns are called. */
  public Object fingerprint() {
    if (fingerprint == null) {
      fingerprint = isStage() ? input().fingerprint() : Fingerprint.of(this);
    }
    return fingerprint;
  }

  private void addNodes(List<PhysicalPlan> nodes) {
    nodes.add(this);
    if (!isStage()) {
      inputs.forEach(input -> input.addNodes(nodes));
    }
  }
}
