package dev.kindling.engine.sql.physical;

import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.operator.BatchStream;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Range;
import dev.kindling.engine.sql.plan.SortOrder;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.LongVector;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts from one number up to another. */
public record RangeExec(Range range) implements Operator {
  @Override
  public String name() {
    return "Range";
  }

  @Override
  public String arguments(PhysicalPlan node) {
    return "("
        + range.start()
        + ", "
        + range.end()
        + ", step="
        + range.step()
        + ", splits="
        + range.slices()
        + ")";
  }

  @Override
  public List<Attribute> output(List<PhysicalPlan> inputs) {
    return range.output();
  }

  @Override
  public Layout layout(List<PhysicalPlan> inputs) {
    List<SortOrder> order = List.of(new SortOrder(range.id(), range.step() > 0, range.step() > 0));
    Spread spread =
        range.slices() == 1 ? Spread.SINGLE : new Spread(Spread.Kind.RANGE, order, range.slices());
    return Layout.of(spread).sortedBy(order);
  }

  @Override
  public Object parameters() {
    return List.of(range.start(), range.end(), range.step(), range.slices());
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    BigInteger rows = range.rowCount();
    return lowering.make(
        node,
        lowering.callFor(node),
        range.slices(),
        List.of(),
        (partition, _) -> numbers(rowsBefore(partition, rows), rowsBefore(partition + 1, rows)));
  }

  /** It is unsigned. */
  private long rowsBefore(int partition, BigInteger rows) {
    return rows.multiply(BigInteger.valueOf(partition))
        .divide(BigInteger.valueOf(range.slices()))
        .longValue();
  }

  private Iterator<Batch> numbers(long from, long to) {
    return new BatchStream() {
      private long next = from;

      @Override
      protected @Nullable Batch pull() {
        boolean full = Long.compareUnsigned(to - next, Batch.ROWS) > 0;
        var ids = new long[full ? Batch.ROWS : (int) (to - next)];
        long first = range.start() + next * range.step();
        for (int row = 0; row < ids.length; row++) {
          ids[row] = first + row * range.step();
        }
        next += ids.length;
        return ids.length == 0
            ? null
            : Batch.of(ids.length, new LongVector(Atomic.LONG, ids, null));
      }
    };
  }
}
