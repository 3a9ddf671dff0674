package dev.kindling.engine.sql.plan;

import dev.kindling.engine.sql.type.SqlType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An aggregate function over the rows that pass its filter, if it has one. */
public record AggregateCall(
    Aggregation aggregation,
    List<Expr> arguments,
    boolean distinct,
    @Nullable Expr filter,
    SqlType type,
    boolean nullable)
    implements Expr {
  public AggregateCall with(List<Expr> others, boolean onlyDistinct, @Nullable Expr condition) {
    return new AggregateCall(aggregation, others, onlyDistinct, condition, type, nullable);
  }

  @Override
  public List<Expr> children() {
    return filter == null ? arguments : Trees.concat(arguments, List.of(filter));
  }

  @Override
  public AggregateCall withChildren(List<Expr> children) {
    return with(
        children.subList(0, arguments.size()),
        distinct,
        filter == null ? null : children.getLast());
  }
}
