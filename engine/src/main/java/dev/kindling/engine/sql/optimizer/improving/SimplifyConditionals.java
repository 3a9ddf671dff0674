package dev.kindling.engine.sql.optimizer.improving;

import dev.kindling.engine.sql.optimizer.rule.ExpressionRule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import java.util.List;

/** Drops the branches that are never taken. */
public final class SimplifyConditionals implements ExpressionRule {
  @Override
  public String purpose() {
    return "Drops the branches of a conditional that no row can take.";
  }

  @Override
  public Expr simplify(Apply call, Toolbox tools) {
    if (!(call.is("if") || call.is("when")) || !(call.argument(0) instanceof Literal condition)) {
      return call;
    }
    if (condition.equals(Literal.TRUE)) {
      return call.argument(1);
    }
    List<Expr> rest = call.arguments().subList(2, call.arguments().size());
    return switch (rest.size()) {
      case 0 -> Literal.nullOf(call.type());
      case 1 -> rest.getFirst();
      default -> new Apply(call.operation(), rest, call.type(), call.nullable());
    };
  }
}
