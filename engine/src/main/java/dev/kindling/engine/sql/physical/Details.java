package dev.kindling.engine.sql.physical;

import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprText;
import java.util.List;

/** Writes the lines of the formatted layout. */
final class Details {
  private Details() {}

  static String of(String label, List<? extends Expr> exprs) {
    return label + " [" + exprs.size() + "]: " + ExprText.listInPlan(exprs);
  }
}
