package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.syntax.Relation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where in a statement a query stands.
 *
 * @param ctes each gives a plan with new column ids
 * @param outer the names of the query around a subquery
 * @param views the full names of those being resolved
 * @param database where a table's bare name is looked for
 * @param outerAggregates those that a subquery has written over the outer query's columns alone,
 *     which that query computes
 */
record Surroundings(
    Map<String, Supplier<Relation.Analyzed>> ctes,
    @Nullable Scope outer,
    List<List<String>> views,
    String database,
    Map<Attribute, Expr> outerAggregates) {

  static Surroundings top(List<List<String>> views, String database) {
    return new Surroundings(Map.of(), null, views, database, new HashMap<>());
  }

  Surroundings withCte(String key, Supplier<Relation.Analyzed> cte) {
    Map<String, Supplier<Relation.Analyzed>> more = new HashMap<>(ctes);
    more.put(key, cte);
    return new Surroundings(more, outer, views, database, outerAggregates);
  }

  Surroundings inside(Scope scope) {
    return new Surroundings(ctes, scope, views, database, outerAggregates);
  }
}
