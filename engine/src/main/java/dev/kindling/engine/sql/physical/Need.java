package dev.kindling.engine.sql.physical;

import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.SortOrder;
import java.util.List;

/** What an operator needs of an input: where its rows are, and their order in each partition. */
public record Need(Kind kind, List<SortOrder> keys, List<SortOrder> order) {
  public static final Need NOTHING = new Need(Kind.ANYWHERE, List.of(), List.of());
  public static final Need SINGLE = new Need(Kind.SINGLE, List.of(), List.of());

  /** Where rows must be. */
  public enum Kind {
    ANYWHERE,
    SINGLE,
    /** Rows with equal keys share a partition. */
    CLUSTERED,
    /** Likewise, and it is the partition that the other input has for that key. */
    ALIGNED,
    /** Partitions follow each other in the order of the keys. */
    RANGED,
    /** With every task, hashed by the keys if there are any. */
    BROADCAST
  }

  static Need of(Kind kind, List<? extends Expr> keys) {
    return keys.isEmpty() && kind != Kind.BROADCAST
        ? SINGLE
        : new Need(kind, SortOrder.allAscending(keys), List.of());
  }

  Need sortedBy(List<SortOrder> other) {
    return new Need(kind, keys, other);
  }

  public List<Expr> expressions() {
    return SortOrder.keys(keys);
  }
}
