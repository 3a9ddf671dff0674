package dev.kindling.engine.sql.physical;

import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.operator.AggregateStep;
import dev.kindling.engine.sql.operator.Aggregator;
import dev.kindling.engine.sql.plan.Aggregation;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprText;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.SortOrder;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.vector.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One phase of an aggregation.
 *
 * @param complete whether all rows of a key must reach it, and leave it as one
 */
public record AggregateExec(
    Aggregation.Buffer buffer, List<Named> keys, List<AggregateStep> steps, boolean complete)
    implements Operator {
  @Override
  public String name() {
    return switch (buffer) {
      case FIXED -> "HashAggregate";
      case VARIABLE -> "SortAggregate";
      case OBJECT -> "ObjectHashAggregate";
    };
  }

  @Override
  public String arguments(PhysicalPlan node) {
    return (sorts() ? "(key=" : "(keys=")
        + ExprText.listInPlan(keys)
        + ", functions="
        + functions()
        + ")";
  }

  @Override
  public String line(PhysicalPlan node) {
    return name() + arguments(node);
  }

  @Override
  public List<String> details(PhysicalPlan node) {
    return List.of(
        Details.of("Input", node.input().output()),
        Details.of("Keys", keys),
        "Functions [" + steps.size() + "]: " + functions(),
        Details.of("Results", node.output()));
  }

  @Override
  public List<Attribute> output(List<PhysicalPlan> inputs) {
    List<Attribute> columns = Named.attributes(keys);
    steps.forEach(step -> columns.addAll(step.writes()));
    return columns;
  }

  @Override
  public Layout layout(List<PhysicalPlan> inputs) {
    return inputs.getFirst().layout().sortedBy(need(0).order()).through(keys);
  }

  @Override
  public Need need(int input) {
    List<Expr> values = keys.stream().map(Named::definition).toList();
    Need place = complete ? Need.of(Need.Kind.CLUSTERED, values) : Need.NOTHING;
    return sorts() ? place.sortedBy(SortOrder.allAscending(values)) : place;
  }

  @Override
  public List<Expr> expressions() {
    List<Expr> all = new ArrayList<>(keys);
    steps.forEach(step -> all.addAll(step.merges() ? step.state() : List.of(step.call())));
    return all;
  }

  @Override
  public Object parameters() {
    return List.of(
        keys.size(),
        complete,
        steps.stream()
            .map(
                step ->
                    List.of(
                        step.call().aggregation(),
                        step.call().type(),
                        step.merges(),
                        step.finishes()))
            .toList());
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    return lowering.pipe(
        node,
        (inputs, space) -> {
          var aggregator = new Aggregator(keys, steps, node.input().output(), space);
          return complete
              ? aggregator.completely(inputs.getFirst())
              : aggregator.partially(inputs.getFirst());
        });
  }

  /** One phase in place of two, if this is the final one and no exchange came between them. */
  public Optional<PhysicalPlan> simplifiedOver(PhysicalPlan input) {
    if (!(input.operator() instanceof AggregateExec first)
        || first.complete
        || !steps.stream().allMatch(step -> step.finishes() && !step.call().distinct())
        || !first.keys.equals(keys)) {
      return Optional.empty();
    }
    boolean sorted =
        !keys.isEmpty() && input.input().layout().isSortedBy(SortOrder.allAscending(keys));
    List<AggregateStep> whole = Trees.mapped(first.steps, AggregateStep::finishing);
    return Optional.of(
        PhysicalPlan.of(
            new AggregateExec(sorted ? Aggregation.Buffer.VARIABLE : buffer, keys, whole, true),
            input.input()));
  }

  private boolean sorts() {
    return buffer == Aggregation.Buffer.VARIABLE;
  }

  private List<String> functions() {
    return steps.stream().map(step -> prefixOf(step) + ExprText.inPlan(step.call())).toList();
  }

  private static String prefixOf(AggregateStep step) {
    if (step.finishes()) {
      return "";
    }
    return step.merges() ? "merge_" : "partial_";
  }
}
