package dev.kindling.engine.sql.plan;

import dev.kindling.engine.sql.type.SqlType;
import java.util.Iterator;
import java.util.List;

/** An {@link AggregateCall} or a {@link Ranking} over a window. */
public record WindowCall(
    Expr function, List<Expr> partitionBy, List<SortOrder> orderBy, Frame frame) implements Expr {
  @Override
  public SqlType type() {
    return function.type();
  }

  @Override
  public boolean nullable() {
    return function.nullable();
  }

  /** The function's arguments, but not the function: it aggregates no group. */
  @Override
  public List<Expr> children() {
    return Trees.concat(Trees.concat(function.children(), partitionBy), SortOrder.keys(orderBy));
  }

  @Override
  public WindowCall withChildren(List<Expr> children) {
    int partitionStart = function.children().size();
    int orderStart = partitionStart + partitionBy.size();
    Iterator<Expr> keys = children.listIterator(orderStart);
    return new WindowCall(
        function.withChildren(children.subList(0, partitionStart)),
        children.subList(partitionStart, orderStart),
        SortOrder.mapKeys(orderBy, _ -> keys.next()),
        frame);
  }
}
