package dev.kindling.engine.sql.analysis;

import static java.util.stream.Collectors.joining;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.Functions;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expand;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Filter;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns columns into rows. */
record Unpivots(Analyzer analyzer, Relation.Analyzed input) {
  Relation.Analyzed unpivot(Relation.Unpivot unpivot) {
    List<List<Named>> groups =
        unpivot.groups().stream().map(group -> named(group.columns())).toList();
    List<Named> kept =
        unpivot.kept() == null
            ? others(groups.stream().flatMap(List::stream).toList())
            : named(unpivot.kept());
    if (groups.isEmpty()) {
      groups = others(kept).stream().map(List::of).toList();
    }
    List<Attribute> values = valueColumns(unpivot.valueColumns(), groups);
    Functions functions = analyzer.functions();
    List<List<Expr>> projections = new ArrayList<>();
    for (List<Named> group : groups) {
      String label =
          projections.size() < unpivot.groups().size()
              ? unpivot.groups().get(projections.size()).label()
              : null;
      List<Expr> row = new ArrayList<>(kept.stream().map(Named::definition).toList());
      row.add(
          Literal.of(
              label != null ? label : group.stream().map(Named::name).collect(joining("_"))));
      for (int i = 0; i < group.size(); i++) {
        row.add(functions.coerce(group.get(i).definition(), values.get(i).type()));
      }
      projections.add(row);
    }
    List<Attribute> columns =
        Trees.concat(
            Named.attributes(kept),
            List.of(Attribute.fresh(unpivot.nameColumn(), Atomic.STRING, false)));
    Plan plan = new Expand(projections, Trees.concat(columns, values), input.plan());
    Expr anyValue =
        values.stream()
            .map(value -> functions.call("isnotnull", value))
            .reduce((one, other) -> functions.call("or", one, other))
            .orElseThrow();
    return input.into(unpivot.keepsNulls() ? plan : new Filter(anyValue, plan));
  }

  private List<Attribute> valueColumns(List<String> names, List<List<Named>> groups) {
    if (groups.isEmpty()) {
      throw QueryException.analysis(
          "UNPIVOT_REQUIRES_VALUE_COLUMNS", "No column is left to unpivot.");
    }
    if (groups.stream().anyMatch(group -> group.size() != names.size())) {
      throw QueryException.analysis(
          "UNPIVOT_VALUE_SIZE_MISMATCH",
          "Each group of columns to unpivot must have " + names.size() + ".");
    }
    List<Attribute> columns = new ArrayList<>();
    for (String name : names) {
      int place = columns.size();
      List<Named> sources = groups.stream().map(group -> group.get(place)).toList();
      List<SqlType> types = Attribute.typesOf(sources).stream().distinct().toList();
      columns.add(
          Attribute.fresh(name, commonType(types), sources.stream().anyMatch(Named::nullable)));
    }
    return columns;
  }

  /** Unlike in a union, text does not mix with other types. */
  private SqlType commonType(List<SqlType> types) {
    Optional<SqlType> widest = analyzer.functions().widest(types);
    if (widest.isEmpty() || (types.size() > 1 && types.contains(Atomic.STRING))) {
      List<String> names = types.stream().map(SqlType::sqlName).toList();
      throw QueryException.analysis(
          "UNPIVOT_VALUE_DATA_TYPE_MISMATCH",
          "The columns to unpivot have no type in common: " + names + ".");
    }
    return widest.get();
  }

  private List<Named> named(List<Term> terms) {
    Binder binder = analyzer.binder(input);
    return binder.expand(terms).stream()
        .map(term -> Aliases.name(term, Checks.rowWise(binder.bind(term), "UNPIVOT"), analyzer))
        .toList();
  }

  private List<Named> others(List<Named> used) {
    List<Expr> definitions = used.stream().map(Named::definition).toList();
    return input.columns().stream()
        .filter(column -> !definitions.contains(column))
        .map(Named.class::cast)
        .toList();
  }
}
