package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.plan.SortOrder;
import dev.kindling.engine.sql.vector.Batch;
import java.util.List;
import java.util.function.UnaryOperator;

/** An order of rows: the directions of its keys, and what computes them. */
public record Ordering(List<SortOrder> orders, UnaryOperator<Batch> keys) {
  public SortKeys keysOf(Batch rows) {
    return new SortKeys(keys.apply(rows), orders);
  }

  public Batch sort(Batch rows) {
    return rows.select(keysOf(rows).sortedRows());
  }
}
