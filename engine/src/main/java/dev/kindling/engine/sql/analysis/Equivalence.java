package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Lambda;
import dev.kindling.engine.sql.plan.Renumbering;
import dev.kindling.engine.sql.plan.Subquery;
import dev.kindling.engine.sql.plan.Substitution;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Tells when a query has written the same thing twice, as in GROUP BY and in its select list. */
final class Equivalence {
  private static final Set<String> COMMUTATIVE = Set.of("+", "*", "=", "<=>", "and", "or");

  private Equivalence() {}

  /** Equal for expressions that differ only in the order of operands, or in ids of their own. */
  static Expr key(Expr expr) {
    return expr.transformUp(
        node ->
            switch (node) {
              case Apply call when COMMUTATIVE.contains(call.operation().name()) ->
                  call.withChildren(
                      call.arguments().stream()
                          .sorted(Comparator.comparingInt(Expr::hashCode))
                          .toList());
              case Subquery subquery -> subquery.withPlan(Renumbering.canonical(subquery.plan()));
              case Lambda lambda -> numbered(lambda);
              default -> node;
            });
  }

  /** Its parameters' ids come from how many lambdas it holds, so nested ones stay apart. */
  private static Expr numbered(Lambda lambda) {
    List<Attribute> inner = new ArrayList<>();
    lambda
        .body()
        .forEach(
            node -> inner.addAll(node instanceof Lambda nested ? nested.parameters() : List.of()));
    List<Attribute> parameters =
        IntStream.range(0, lambda.parameters().size())
            .mapToObj(
                i ->
                    new Attribute(
                        "",
                        lambda.parameters().get(i).type(),
                        true,
                        Long.MIN_VALUE + inner.size() + i,
                        List.of()))
            .toList();
    return new Lambda(
        parameters, Substitution.of(lambda.parameters(), parameters).apply(lambda.body()));
  }
}
