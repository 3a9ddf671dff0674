package dev.kindling.engine.sql.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Takes conditions apart. */
public final class Conditions {
  private Conditions() {}

  /** The parts that AND joins. TRUE has none. */
  public static List<Expr> conjuncts(Expr condition) {
    return condition.equals(Literal.TRUE) ? List.of() : parts(condition, "and");
  }

  public static List<Expr> disjuncts(Expr condition) {
    return parts(condition, "or");
  }

  private static List<Expr> parts(Expr condition, String operator) {
    List<Expr> parts = new ArrayList<>();
    Deque<Expr> pending = new ArrayDeque<>(List.of(condition));
    while (!pending.isEmpty()) {
      Expr next = pending.pop();
      if (next instanceof Apply call && call.is(operator)) {
        call.arguments().reversed().forEach(pending::push);
      } else {
        parts.add(next);
      }
    }
    return parts;
  }
}
