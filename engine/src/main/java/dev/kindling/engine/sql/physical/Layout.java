package dev.kindling.engine.sql.physical;

import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.SortOrder;
import dev.kindling.engine.sql.plan.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is known of where a node's rows are, and of their order in a partition. All of it holds. */
public record Layout(List<Spread> spreads, List<List<SortOrder>> orders) {
  public static final Layout UNKNOWN = new Layout(List.of(), List.of());

  public static Layout of(Spread spread) {
    return new Layout(List.of(spread), List.of());
  }

  public Layout sortedBy(List<SortOrder> order) {
    return new Layout(spreads, order.isEmpty() ? List.of() : List.of(order));
  }

  public Layout unsorted() {
    return sortedBy(List.of());
  }

  public boolean isSingle() {
    return spreads.contains(Spread.SINGLE);
  }

  public boolean isSortedBy(List<SortOrder> wanted) {
    return wanted.isEmpty()
        || orders.stream()
            .anyMatch(
                order ->
                    order.size() >= wanted.size()
                        && order.subList(0, wanted.size()).equals(wanted));
  }

  Layout and(Layout other) {
    return new Layout(Trees.concat(spreads, other.spreads), Trees.concat(orders, other.orders));
  }

  /** What can still be said in terms of these columns. */
  Layout through(List<? extends Named> columns) {
    List<Spread> kept = new ArrayList<>();
    for (Spread spread : spreads) {
      List<SortOrder> keys = visiblePrefix(spread.keys(), columns);
      if (keys.size() == spread.keys().size()) {
        kept.add(new Spread(spread.kind(), keys, spread.partitions()));
      }
    }
    return new Layout(kept, Trees.mapped(orders, order -> visiblePrefix(order, columns)));
  }

  private static List<SortOrder> visiblePrefix(
      List<SortOrder> keys, List<? extends Named> columns) {
    List<Attribute> output = Named.attributes(columns);
    List<SortOrder> visible = new ArrayList<>();
    for (SortOrder key : keys) {
      Expr renamed = key.key().replace(part -> columnFor(part, columns));
      if (!output.containsAll(renamed.references()) || hasReusedId(key.key(), columns)) {
        break;
      }
      visible.add(key.withKey(renamed));
    }
    return visible;
  }

  private static @Nullable Expr columnFor(Expr expr, List<? extends Named> columns) {
    if (columns.contains(expr)) {
      return expr;
    }
    for (Named column : columns) {
      if (column.definition().equals(expr) && expr.isDeterministic()) {
        return column.toAttribute();
      }
    }
    return null;
  }

  /** A rewrite may give an old column's id to a new value, of which nothing is known. */
  private static boolean hasReusedId(Expr key, List<? extends Named> columns) {
    Set<Attribute> read = key.references();
    return columns.stream()
        .anyMatch(column -> column instanceof Alias && read.contains(column.toAttribute()));
  }
}
