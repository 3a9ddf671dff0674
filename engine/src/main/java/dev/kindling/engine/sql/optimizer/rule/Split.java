package dev.kindling.engine.sql.optimizer.rule;

import dev.kindling.engine.sql.plan.Conditions;
import dev.kindling.engine.sql.plan.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Conditions, sorted into those that pass a test and the rest. */
public record Split(List<Expr> taken, List<Expr> rest) {
  public static Split of(Expr condition, Predicate<Expr> test) {
    return of(Conditions.conjuncts(condition), test);
  }

  public static Split of(List<Expr> conditions, Predicate<Expr> test) {
    var split = new Split(new ArrayList<>(), new ArrayList<>());
    conditions.forEach(
        condition -> (test.test(condition) ? split.taken : split.rest).add(condition));
    return split;
  }
}
