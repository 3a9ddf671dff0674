package dev.kindling.engine.sql.optimizer.rule;

import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Trees;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** A rule that looks at one call, whose arguments it has seen already. */
public interface ExpressionRule extends Rule {
  /** The call itself if the rule does not apply. */
  Expr simplify(Apply call, Toolbox tools);

  @Override
  default Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    var changed = new AtomicBoolean();
    Plan simpler =
        plan.mapExpressions(
            expr -> {
              Expr after =
                  expr.transformUp(
                      node -> node instanceof Apply call ? simplify(call, tools) : node);
              changed.compareAndSet(false, !Trees.same(expr, after));
              return after;
            });
    return changed.get() ? Optional.of(simpler) : Optional.empty();
  }
}
