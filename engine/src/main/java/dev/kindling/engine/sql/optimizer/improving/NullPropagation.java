package dev.kindling.engine.sql.optimizer.improving;

import dev.kindling.engine.sql.optimizer.rule.ExpressionRule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Operation;

/** Settles what is certain to be null, or certain not to be. */
public final class NullPropagation implements ExpressionRule {
  @Override
  public String purpose() {
    return "Settles expressions that are always null, and tests for a null that cannot occur.";
  }

  @Override
  public Expr simplify(Apply call, Toolbox tools) {
    if (call.operation().has(Operation.Trait.STRICT)
        && call.arguments().stream().anyMatch(NullPropagation::isNull)) {
      return Literal.nullOf(call.type());
    }
    if ((call.is("isnull") || call.is("isnotnull")) && isNeverNull(call.argument(0))) {
      return Literal.of(call.is("isnotnull"));
    }
    return call;
  }

  private static boolean isNull(Expr expr) {
    return expr instanceof Literal literal && literal.value() == null;
  }

  /** A call's own word is not enough: a rule may have put a nullable argument into it. */
  private static boolean isNeverNull(Expr expr) {
    return !expr.anyMatch(Expr::nullable);
  }
}
