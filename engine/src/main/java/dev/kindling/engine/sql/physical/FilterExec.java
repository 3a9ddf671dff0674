package dev.kindling.engine.sql.physical;

import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.operator.Batches;
import dev.kindling.engine.sql.plan.Evaluator;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprText;
import dev.kindling.engine.sql.vector.Batch;
import java.util.List;

/** Keeps the rows for which the condition is true. */
public record FilterExec(Expr condition) implements Operator {
  @Override
  public String name() {
    return "Filter";
  }

  @Override
  public String arguments(PhysicalPlan node) {
    return ExprText.inPlan(condition);
  }

  @Override
  public List<String> details(PhysicalPlan node) {
    return List.of(Details.of("Input", node.output()), "Condition : " + arguments(node));
  }

  @Override
  public List<Expr> expressions() {
    return List.of(condition);
  }

  @Override
  public Object parameters() {
    return List.of();
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    return lowering.pipe(
        node,
        (inputs, space) -> {
          Evaluator test = space.compile(condition, node.output());
          return Batches.map(
              inputs.getFirst(),
              batch -> {
                int[] rows = test.select(batch);
                return rows.length == batch.size() ? batch : batch.select(rows);
              });
        });
  }
}
