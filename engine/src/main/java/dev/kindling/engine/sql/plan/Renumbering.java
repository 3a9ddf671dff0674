package dev.kindling.engine.sql.plan;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/** Copies a plan with new column ids, so that it can stand beside the original. */
public final class Renumbering {
  private final Set<Attribute> kept;
  private final Map<Long, Long> ids = new HashMap<>();
  private final LongSupplier nextId;

  private Renumbering(Plan plan, LongSupplier nextId) {
    kept = new HashSet<>(plan.outerReferences());
    this.nextId = nextId;
  }

  /** Its columns come in the order of the original's. */
  public static Plan fresh(Plan plan) {
    return new Renumbering(plan, Attribute::nextId).copy(plan);
  }

  /**
   * Equal for two plans that differ only in their ids. It is for comparing, and not for running.
   */
  public static Plan canonical(Plan plan) {
    return new Renumbering(plan, new AtomicLong()::decrementAndGet).copy(plan);
  }

  private Plan copy(Plan plan) {
    return plan.mapInputs(this::copy).mapExpressions(this::copy);
  }

  private Expr copy(Expr expr) {
    if (expr instanceof Lambda lambda) {
      kept.addAll(lambda.parameters());
    }
    return switch (expr.mapChildren(this::copy)) {
      case Attribute column -> copy(column);
      case OuterReference(Attribute column) -> new OuterReference(copy(column));
      case Alias alias -> new Alias(alias.definition(), alias.name(), idFor(alias.id()));
      case Subquery subquery -> subquery.withPlan(copy(subquery.plan()));
      case Expr other -> other;
    };
  }

  private Attribute copy(Attribute column) {
    return kept.contains(column)
        ? column
        : new Attribute(
            column.name(),
            column.type(),
            column.nullable(),
            idFor(column.id()),
            column.qualifier(),
            column.metadata());
  }

  private long idFor(long original) {
    return ids.computeIfAbsent(original, _ -> nextId.getAsLong());
  }
}
