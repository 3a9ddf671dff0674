package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.Functions;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Renumbering;
import dev.kindling.engine.sql.plan.Subquery;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.type.SqlType;
import java.util.ArrayList;
import java.util.List;

/** Resolves queries inside expressions. */
record Subqueries(Binder binder) {
  Expr bind(Term.Nested nested) {
    Analyzer analyzer = binder.analyzer();
    Relation.Analyzed rows =
        analyzer.in(analyzer.around().inside(binder.scope())).analyze(nested.query());
    // A Dataset shares its column ids with all that are made from it.
    Plan plan =
        nested.query() instanceof Relation.Analyzed
            ? Renumbering.fresh(rows.trimmed())
            : rows.trimmed();
    int width = plan.output().size();
    if (nested.kind() == Subquery.Kind.SCALAR && width != 1) {
      throw QueryException.analysis(
          "INVALID_SUBQUERY_EXPRESSION.SCALAR_SUBQUERY_RETURN_MORE_THAN_ONE_OUTPUT_COLUMN",
          "A subquery that stands for a value has one column, not " + width + ".");
    }
    return nested.kind() == Subquery.Kind.IN
        ? in(binder.bindAll(nested.values()), plan)
        : new Subquery(nested.kind(), plan, List.of());
  }

  private Expr in(List<Expr> values, Plan plan) {
    Functions functions = binder.analyzer().functions();
    List<Attribute> columns = plan.output();
    if (values.size() != columns.size()) {
      throw QueryException.analysis(
          "DATATYPE_MISMATCH.IN_SUBQUERY_LENGTH_MISMATCH",
          "IN looks for " + values.size() + " values among " + columns.size() + " columns.");
    }
    List<SqlType> types = new ArrayList<>();
    List<Expr> widened = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      List<SqlType> pair = List.of(values.get(i).type(), columns.get(i).type());
      SqlType type =
          functions.widest(pair).filter(SqlType::isOrderable).orElseThrow(() -> mismatch(pair));
      types.add(type);
      widened.add(functions.coerce(values.get(i), type));
    }
    return new Subquery(
        Subquery.Kind.IN, new SetOperators(binder.analyzer()).widened(plan, types), widened);
  }

  private static QueryException mismatch(List<SqlType> pair) {
    return QueryException.analysis(
        "DATATYPE_MISMATCH.IN_SUBQUERY_DATA_TYPE_MISMATCH",
        "IN cannot compare "
            + pair.getFirst().sqlName()
            + " with "
            + pair.getLast().sqlName()
            + ".");
  }
}
