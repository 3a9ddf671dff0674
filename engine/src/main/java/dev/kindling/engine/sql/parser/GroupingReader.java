package dev.kindling.engine.sql.parser;

import dev.kindling.engine.sql.syntax.Grouping;
import dev.kindling.engine.sql.syntax.Term;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.AggregationClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.GroupByClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.GroupingAnalyticsContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.GroupingElementContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.GroupingSetContext;

/** Reads GROUP BY. */
record GroupingReader(TermReader terms) {
  Grouping read(AggregationClauseContext clause) {
    if (clause.groupingExpressions.isEmpty()) {
      return combined(clause.groupByClause());
    }
    List<Term> keys = terms.named(clause.groupingExpressions);
    List<List<Term>> parts = keys.stream().map(List::of).toList();
    if (clause.GROUPING() != null) {
      return new Grouping.Sets(keys, sets(clause.groupingSet()));
    }
    if (clause.kind == null) {
      return new Grouping.Keys(keys);
    }
    return clause.CUBE() != null ? Grouping.Sets.cube(parts) : Grouping.Sets.rollup(parts);
  }

  private Grouping combined(List<GroupByClauseContext> items) {
    if (items.stream().allMatch(item -> item.expression() != null)) {
      return new Grouping.Keys(items.stream().map(item -> terms.read(item.expression())).toList());
    }
    Grouping.Sets product = Grouping.Sets.of(List.of(List.of()));
    for (GroupByClauseContext item : items) {
      product =
          product.times(
              item.expression() == null
                  ? analytics(item.groupingAnalytics())
                  : Grouping.Sets.of(List.of(List.of(terms.read(item.expression())))));
    }
    return product;
  }

  private Grouping.Sets analytics(GroupingAnalyticsContext analytics) {
    if (analytics.SETS() == null) {
      List<List<Term>> parts = sets(analytics.groupingSet());
      if (parts.contains(List.of())) {
        throw Words.error(
            analytics,
            "INVALID_SQL_SYNTAX.EMPTY_GROUPING_SET",
            "ROLLUP and CUBE cannot have an empty set.");
      }
      return analytics.CUBE() != null ? Grouping.Sets.cube(parts) : Grouping.Sets.rollup(parts);
    }
    List<List<Term>> sets = new ArrayList<>();
    for (GroupingElementContext element : analytics.groupingElement()) {
      sets.addAll(
          element.groupingSet() == null
              ? analytics(element.groupingAnalytics()).sets()
              : sets(List.of(element.groupingSet())));
    }
    return Grouping.Sets.of(sets);
  }

  private List<List<Term>> sets(List<GroupingSetContext> sets) {
    return sets.stream().map(set -> terms.readAll(set.expression())).toList();
  }
}
