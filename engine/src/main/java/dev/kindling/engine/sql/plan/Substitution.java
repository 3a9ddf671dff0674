package dev.kindling.engine.sql.plan;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Puts expressions in the place of columns, also where a subquery reads them. */
public record Substitution(Map<Attribute, Expr> replacements) implements UnaryOperator<Expr> {
  /** Each column gives way to the expression at its place in the other list. */
  public static Substitution of(List<Attribute> columns, List<? extends Expr> replacements) {
    Map<Attribute, Expr> pairs = new HashMap<>();
    for (int i = 0; i < columns.size(); i++) {
      pairs.putIfAbsent(columns.get(i), replacements.get(i));
    }
    return new Substitution(pairs);
  }

  /** Each column gives way to what computes it. */
  public static Substitution inlining(List<? extends Named> columns) {
    return of(Named.attributes(columns), columns.stream().map(Named::definition).toList());
  }

  /** The expression as a subquery sees it. */
  public static Expr asOuter(Expr expr) {
    Set<Attribute> columns = expr.references();
    return expr.replace(
        node ->
            node instanceof Attribute column && columns.contains(column)
                ? new OuterReference(column)
                : null);
  }

  /** A subquery's expression as the query around it sees it. */
  public static Expr withoutOuter(Expr expr) {
    return expr.replace(node -> node instanceof OuterReference(Attribute column) ? column : null);
  }

  public static boolean isCorrelated(Expr expr) {
    return expr.anyMatch(OuterReference.class::isInstance);
  }

  @Override
  public Expr apply(Expr expr) {
    return expr.transformUp(
        node ->
            switch (node) {
              case Attribute column -> replacements.getOrDefault(column, column);
              case Subquery subquery -> subquery.withPlan(insideSubquery(subquery.plan()));
              default -> node;
            });
  }

  /** The result is still the same column. */
  public Named apply(Named column) {
    return Named.as(apply(column.definition()), column);
  }

  private Plan insideSubquery(Plan plan) {
    if (Collections.disjoint(plan.outerReferences(), replacements.keySet())) {
      return plan;
    }
    return plan.transformUp(
        node -> node.mapExpressions(expr -> expr.replace(this::outerReplacement)));
  }

  private @Nullable Expr outerReplacement(Expr node) {
    Expr replacement =
        node instanceof OuterReference(Attribute column) ? replacements.get(column) : null;
    return replacement == null ? null : asOuter(replacement);
  }
}
