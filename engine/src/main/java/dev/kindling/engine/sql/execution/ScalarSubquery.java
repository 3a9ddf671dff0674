package dev.kindling.engine.sql.execution;

import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.sql.operator.Batches;
import dev.kindling.engine.sql.operator.ScalarRows;
import dev.kindling.engine.sql.physical.InnerQuery;
import dev.kindling.engine.sql.physical.PhysicalPlan;
import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Operation;
import dev.kindling.engine.sql.vector.Batch;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A query that gives one value. It runs once, before the operator that reads it. */
final class ScalarSubquery implements InnerQuery {
  private final QueryRun run;
  private final Attribute column;
  private volatile @Nullable Literal value;

  ScalarSubquery(QueryRun run) {
    this.run = run;
    column = run.plan().output().getFirst();
  }

  Expr asExpression() {
    var operation =
        new Operation(
            "scalar-subquery",
            this,
            Set.of(Operation.Trait.NEVER_FOLDED),
            (_, _) -> heading(),
            (_, compiler) -> compiler.compile(Objects.requireNonNull(value)));
    return new Apply(operation, List.of(), column.type(), true);
  }

  @Override
  public String heading() {
    return "Subquery subquery#" + column.id();
  }

  @Override
  public PhysicalPlan plan() {
    return run.plan();
  }

  @Override
  public synchronized void prepare(Call action) {
    if (value == null) {
      List<Batch> rows = run.collect(action);
      if (Batches.rowCount(rows) > 1) {
        throw ScalarRows.tooMany();
      }
      value = new Literal(rows.isEmpty() ? null : rows.getFirst().column(0).get(0), column.type());
    }
  }
}
