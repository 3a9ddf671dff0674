package dev.kindling.engine.sql.plan;

import java.util.List;
import java.util.function.UnaryOperator;

/** One key of a sort. */
public record SortOrder(Expr key, boolean ascending, boolean nullsFirst) {
  public static SortOrder ascending(Expr key) {
    return new SortOrder(key, true, true);
  }

  public static List<Expr> keys(List<SortOrder> orders) {
    return orders.stream().map(SortOrder::key).toList();
  }

  public static List<SortOrder> mapKeys(List<SortOrder> orders, UnaryOperator<Expr> change) {
    return orders.stream().map(order -> order.withKey(change.apply(order.key))).toList();
  }

  public SortOrder withKey(Expr other) {
    return new SortOrder(other, ascending, nullsFirst);
  }

  /** Such as {@code ASC NULLS FIRST}. */
  public String direction() {
    return (ascending ? "ASC" : "DESC") + (nullsFirst ? " NULLS FIRST" : " NULLS LAST");
  }

  public static List<SortOrder> allAscending(List<? extends Expr> keys) {
    return keys.stream().map(key -> ascending(key)).toList();
  }
}
