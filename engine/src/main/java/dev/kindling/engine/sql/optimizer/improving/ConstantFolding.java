package dev.kindling.engine.sql.optimizer.improving;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.optimizer.rule.ExpressionRule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprCompiler;
import dev.kindling.engine.sql.plan.Literal;

/** Computes what is the same for all rows. */
public final class ConstantFolding implements ExpressionRule {
  @Override
  public String purpose() {
    return "Computes constant expressions once, in place of once for each row.";
  }

  @Override
  public Expr simplify(Apply call, Toolbox tools) {
    if (!call.isConstant()) {
      return call;
    }
    try {
      return new Literal(ExprCompiler.valueOf(call, tools.context()), call.type());
    } catch (QueryException _) {
      // No row may ever reach it.
      return call;
    }
  }
}
