package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Trees;
import java.util.List;

/** The keys that USING merges into one stay in the plan, for queries that name their table. */
final class HiddenColumns {
  private static final String MARK = "__hidden";

  private HiddenColumns() {}

  static Attribute hide(Attribute column) {
    return isHidden(column)
        ? column
        : column.withQualifier(Trees.concat(List.of(MARK), column.qualifier()));
  }

  static Attribute reveal(Attribute column) {
    return isHidden(column)
        ? column.withQualifier(column.qualifier().subList(1, column.qualifier().size()))
        : column;
  }

  static List<Attribute> of(Plan plan) {
    return plan.output().stream()
        .filter(HiddenColumns::isHidden)
        .map(HiddenColumns::reveal)
        .toList();
  }

  static List<Attribute> visibleIn(Plan plan) {
    return plan.output().stream().filter(column -> !isHidden(column)).toList();
  }

  private static boolean isHidden(Attribute column) {
    return column.qualifier().contains(MARK);
  }
}
