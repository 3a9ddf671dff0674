package dev.kindling.engine.sql.physical;

import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprText;
import dev.kindling.engine.sql.plan.SortOrder;
import java.util.List;

/**
 * How rows are spread over partitions.
 *
 * @param keys their directions count only for ranges
 */
public record Spread(Kind kind, List<SortOrder> keys, int partitions) {
  public static final Spread SINGLE = new Spread(Kind.SINGLE, List.of(), 1);

  /** How a row finds its partition. */
  public enum Kind {
    SINGLE,
    HASH,
    RANGE,
    ROUND_ROBIN
  }

  public static Spread hash(List<? extends Expr> keys, int partitions) {
    return new Spread(Kind.HASH, SortOrder.allAscending(keys), partitions);
  }

  public List<Expr> expressions() {
    return SortOrder.keys(keys);
  }

  @Override
  public String toString() {
    return switch (kind) {
      case SINGLE -> "SinglePartition";
      case HASH -> call("hashpartitioning", ExprText.listInPlan(expressions()));
      case RANGE -> call("rangepartitioning", ExprText.ordersInPlan(keys));
      case ROUND_ROBIN -> "RoundRobinPartitioning(" + partitions + ")";
    };
  }

  private String call(String name, String list) {
    return name + "(" + list.substring(1, list.length() - 1) + ", " + partitions + ")";
  }
}
