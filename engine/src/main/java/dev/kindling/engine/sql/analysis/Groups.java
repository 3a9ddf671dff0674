package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.plan.Aggregate;
import dev.kindling.engine.sql.plan.AggregateCall;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprText;
import dev.kindling.engine.sql.plan.Subquery;
import dev.kindling.engine.sql.plan.Substitution;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.type.Identifiers;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An aggregation that grows by the aggregates which expressions above it turn out to need. */
final class Groups {
  static final String AN_AGGREGATE = "An aggregate";

  private static final Set<String> NEVER_NULL_FOR_NULL = Set.of("isnull", "isnotnull", "<=>");

  private final Analyzer analyzer;
  private final GroupKeys keys;
  private final Set<Attribute> ofRows;
  private final Map<Expr, Alias> aggregates = new LinkedHashMap<>();

  Groups(Analyzer analyzer, GroupKeys keys) {
    this.analyzer = analyzer;
    this.keys = keys;
    ofRows = Set.copyOf(keys.rows().output());
  }

  /** Goes on with an aggregation that has been made here. */
  Groups(Analyzer analyzer, Aggregate start) {
    this(analyzer, GroupKeys.of(start));
    start.aggregates().forEach(column -> aggregates.put(column.definition(), column));
  }

  static boolean areNeededBy(Expr expr) {
    return expr.anyMatch(node -> node instanceof AggregateCall || GroupingFunctions.isMarker(node));
  }

  /**
   * The expression over the groups, in place of their rows. Columns from above stay as they are.
   */
  Expr lift(Expr expr) {
    // A constant key stays the constant, unless a set may lack it.
    int key = keys.hasSets() ? keys.placeOf(expr) : -1;
    Expr lifted = key >= 0 ? keys.columns().get(key) : expr.replace(this::replacement);
    for (Attribute column : lifted.references()) {
      if (ofRows.contains(column) && !keys.columns().contains(column)) {
        throw notGrouped(column);
      }
    }
    return keys.hasSets() ? lifted.transformUp(Groups::allowingNullKeys) : lifted;
  }

  /** Has the aggregate computed as this very column, unless it has one already. */
  void computeAs(AggregateCall call, Attribute column) {
    aggregates.computeIfAbsent(call, _ -> Alias.as(checked(call), column));
  }

  Aggregate plan() {
    return new Aggregate(keys.columns(), List.copyOf(aggregates.values()), keys.rows());
  }

  private @Nullable Expr replacement(Expr node) {
    int key = node.isConstant() ? -1 : keys.placeOf(node);
    if (key >= 0) {
      return keys.columns().get(key);
    }
    return switch (node) {
      case AggregateCall call -> aggregates.computeIfAbsent(call, this::named).toAttribute();
      case Apply call when GroupingFunctions.isMarker(call) && keys.hasSets() ->
          GroupingFunctions.valueOf(call, keys, analyzer.functions());
      case Subquery subquery -> correlatedToGroups(subquery);
      default -> null;
    };
  }

  private Alias named(Expr call) {
    return Alias.fresh(checked(call), ExprText.columnName(call, analyzer.settings().zone()));
  }

  private Expr checked(Expr call) {
    call.children().forEach(argument -> Checks.rowWise(argument, AN_AGGREGATE));
    if (!ofRows.containsAll(call.references())) {
      throw QueryException.analysis(
          "NESTED_AGGREGATE_FUNCTION",
          Checks.quoted(call) + " aggregates what has been aggregated already.");
    }
    if (!call.isDeterministic()) {
      throw QueryException.analysis(
          "AGGREGATE_FUNCTION_WITH_NONDETERMINISTIC_EXPRESSION",
          Checks.quoted(call) + " has a random argument. Make that a column first.");
    }
    return call;
  }

  private Expr correlatedToGroups(Subquery subquery) {
    Map<Attribute, Expr> lifted = new HashMap<>();
    for (Attribute column : subquery.plan().outerReferences()) {
      lifted.put(column, lift(analyzer.around().outerAggregates().getOrDefault(column, column)));
    }
    Expr bare = new Substitution(lifted).apply(subquery.withChildren(List.of()));
    return bare.withChildren(Trees.mapped(subquery.values(), this::lift));
  }

  /** A call was typed for the key as its rows have it, but a set may lack the key. */
  private static Expr allowingNullKeys(Expr node) {
    if (node instanceof Apply call
        && !NEVER_NULL_FOR_NULL.contains(call.operation().name())
        && call.arguments().stream().anyMatch(Expr::nullable)) {
      return new Apply(call.operation(), call.arguments(), call.type(), true);
    }
    return node;
  }

  private QueryException notGrouped(Attribute column) {
    String name = Identifiers.quote(column.name());
    if (keys.definitions().isEmpty()) {
      return QueryException.analysis(
          "MISSING_GROUP_BY",
          "The query aggregates all rows into one, which has no %s. Add GROUP BY, or OVER."
              .formatted(name));
    }
    return QueryException.analysis(
        "MISSING_AGGREGATION",
        "%s differs within a group. Group by it too, or aggregate it, as in any_value(%s)."
            .formatted(name, column.name()));
  }
}
