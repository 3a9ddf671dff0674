package dev.kindling.engine.sql.plan;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;

/**
 * Moves rows into other partitions.
 *
 * @param partitions if the user gave none, the setting decides, and adaptive execution may merge
 *     them
 * @param keys their directions count only for ranges
 */
public record Repartition(Kind kind, OptionalInt partitions, List<SortOrder> keys, Plan input)
    implements Plan.Unary {
  /** How rows find their partition. */
  public enum Kind {
    COALESCE,
    ROUND_ROBIN,
    HASH,
    RANGE,
    /** By hash, or in turn if there are no keys; adaptive execution may also split partitions. */
    REBALANCE
  }

  @Override
  public Plan withInput(Plan other) {
    return new Repartition(kind, partitions, keys, other);
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expr> change) {
    return new Repartition(kind, partitions, SortOrder.mapKeys(keys, change), input);
  }

  @Override
  public String describe() {
    String count = partitions.isPresent() ? ", " + partitions.getAsInt() : "";
    return switch (kind) {
      case COALESCE, ROUND_ROBIN ->
          partitions.isEmpty()
              ? "RepartitionByExpression"
              : "Repartition " + partitions.getAsInt() + ", " + (kind == Kind.ROUND_ROBIN);
      case HASH -> "RepartitionByExpression " + ExprText.listInPlan(SortOrder.keys(keys)) + count;
      case RANGE -> "RepartitionByExpression " + ExprText.ordersInPlan(keys) + count;
      case REBALANCE -> "RebalancePartitions " + ExprText.listInPlan(SortOrder.keys(keys)) + count;
    };
  }
}
