package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.Functions;
import dev.kindling.engine.sql.plan.AggregateCall;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprCompiler;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.SqlType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Turns the values of a column into columns. */
record Pivots(Analyzer analyzer, Relation.Analyzed input) {
  Relation.Analyzed pivot(Relation.Pivot pivot) {
    Binder binder = analyzer.binder(input);
    Expr column = binder.bind(pivot.column());
    if (!column.type().isOrderable()) {
      throw QueryException.analysis(
          "INCOMPARABLE_PIVOT_COLUMN",
          "The values of " + Checks.quoted(column) + " cannot be compared.");
    }
    List<Named> aggregates = named(pivot.aggregates());
    for (Named aggregate : aggregates) {
      if (!Groups.areNeededBy(aggregate)) {
        throw QueryException.analysis(
            "AGGREGATE_EXPRESSION_REQUIRED_FOR_PIVOT",
            "A pivot needs an aggregate, and "
                + Checks.quoted(aggregate.definition())
                + " is none.");
      }
    }
    List<Named> keys =
        pivot.keys() != null
            ? named(pivot.keys())
            : unused(Trees.<Expr>concat(aggregates, List.of(column)));
    boolean numbers =
        Attribute.typesOf(aggregates).stream()
            .allMatch(type -> type.isNumeric() || type == Atomic.BOOLEAN);
    Cells cells =
        numbers
            ? inTwoSteps(keys, column, aggregates)
            : new Cells(keys, column, aggregates, input.plan());

    Groups groups = new Groups(analyzer, GroupKeys.plain(definitions(cells.keys()), cells.rows()));
    List<Named> columns = new ArrayList<>();
    for (Named key : cells.keys()) {
      columns.add(Named.as(groups.lift(key.definition()), key));
    }
    for (Term value : pivot.values()) {
      Literal wanted = valueOf(value, column.type());
      Expr matches = analyzer.functions().call("<=>", cells.column(), wanted);
      for (Named aggregate : cells.aggregates()) {
        String name = label(value) + (aggregates.size() > 1 ? "_" + aggregate.name() : "");
        columns.add(Alias.fresh(groups.lift(onlyWhere(matches, aggregate.definition())), name));
      }
    }
    return input.into(new Project(columns, groups.plan()));
  }

  /** What the cells of the table are made of. */
  private record Cells(List<Named> keys, Expr column, List<Named> aggregates, Plan rows) {}

  /**
   * As on Spark, numbers are aggregated first and then picked, so an empty cell is null even for
   * count.
   */
  private Cells inTwoSteps(List<Named> keys, Expr column, List<Named> aggregates) {
    List<Expr> allKeys = Trees.concat(definitions(keys), List.of(column));
    var groups = new Groups(analyzer, GroupKeys.plain(allKeys, input.plan()));
    List<Named> liftedKeys =
        Trees.mapped(keys, key -> Alias.as(groups.lift(key.definition()), key));
    List<Named> picked = new ArrayList<>();
    for (Named aggregate : aggregates) {
      Expr perCell = groups.lift(aggregate.definition());
      picked.add(Alias.as(analyzer.functions().call("first", perCell), aggregate));
    }
    return new Cells(liftedKeys, groups.lift(column), picked, groups.plan());
  }

  private Expr onlyWhere(Expr matches, Expr aggregate) {
    Functions functions = analyzer.functions();
    return aggregate.replace(
        node -> {
          if (!(node instanceof AggregateCall call)) {
            return null;
          }
          List<Expr> conditions = new ArrayList<>(List.of(matches));
          if (call.filter() != null) {
            conditions.add(call.filter());
          }
          if (Set.of("first", "last").contains(call.aggregation().name())) {
            conditions.add(functions.call("isnotnull", call.arguments().getFirst()));
          }
          return call.with(call.arguments(), call.distinct(), functions.and(conditions));
        });
  }

  private Literal valueOf(Term written, SqlType type) {
    Expr value = analyzer.binder(input).bind(written);
    if (!value.isConstant()) {
      throw QueryException.analysis(
          "NON_LITERAL_PIVOT_VALUES",
          "A pivot's values are constants, unlike " + Checks.quoted(value) + ".");
    }
    return new Literal(
        ExprCompiler.valueOf(analyzer.functions().cast(value, type, Functions.CastMode.EXPLICIT)),
        type);
  }

  private String label(Term written) {
    return written instanceof Term.As alias
        ? alias.names().getFirst()
        : String.valueOf(valueOf(written, Atomic.STRING).value());
  }

  private List<Named> named(List<Term> terms) {
    Binder binder = analyzer.binder(input);
    return binder.expand(terms).stream()
        .map(term -> Aliases.name(term, binder.bind(term), analyzer))
        .toList();
  }

  private List<Named> unused(List<Expr> used) {
    Set<Named> columns = new LinkedHashSet<>(input.columns());
    used.forEach(expr -> columns.removeAll(expr.references()));
    return List.copyOf(columns);
  }

  private static List<Expr> definitions(List<Named> columns) {
    return columns.stream().map(Named::definition).toList();
  }
}
