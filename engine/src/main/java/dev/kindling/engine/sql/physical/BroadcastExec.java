package dev.kindling.engine.sql.physical;

import dev.kindling.engine.rdd.Driver;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.operator.Batches;
import dev.kindling.engine.sql.operator.JoinTable;
import dev.kindling.engine.sql.plan.EvalContext;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprCompiler;
import dev.kindling.engine.sql.plan.ExprText;
import dev.kindling.engine.sql.vector.Batch;
import java.util.List;

/** Brings its input to the driver and hashes it by the keys, if any, for all tasks of a join. */
public record BroadcastExec(List<Expr> expressions) implements Exchange {
  /** The table of a broadcast, or of the stage that has run it. */
  public static JoinTable tableOf(PhysicalPlan side, Lowering lowering) {
    PhysicalPlan node = side.isStage() ? side.input() : side;
    return lowering
        .query()
        .broadcast(node, () -> ((BroadcastExec) node.operator()).build(node, lowering));
  }

  @Override
  public String name() {
    return "BroadcastExchange";
  }

  @Override
  public String arguments(PhysicalPlan node) {
    return expressions.isEmpty()
        ? "IdentityBroadcastMode"
        : "HashedRelationBroadcastMode(" + ExprText.listInPlan(expressions) + ")";
  }

  @Override
  public boolean isRequired() {
    return true;
  }

  @Override
  public Layout layout(List<PhysicalPlan> inputs) {
    return Layout.UNKNOWN;
  }

  @Override
  public Object parameters() {
    return List.of();
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    throw new IllegalStateException("Only a join reads a broadcast");
  }

  private JoinTable build(PhysicalPlan node, Lowering lowering) {
    lowering.prepare(node);
    Batch rows =
        Batches.concat(node.progress().counted(lowering.collect(node.input())), node.output());
    List<Object> userCode = userCode();
    Driver driver = lowering.action().driver();
    var context =
        new EvalContext(
            0,
            lowering.query().start(),
            code -> userCode.contains(code) ? driver.copy(code) : code);
    return new JoinTable(rows.compact(), expressions, new ExprCompiler(node.output(), context));
  }
}
