package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.value.Types;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.SqlType;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A sum and a count that cannot overflow, for the aggregates that give null if their result does.
 */
final class ExactTotal implements Summary<ExactTotal> {
  private static final long serialVersionUID = 1;

  private BigDecimal sum = BigDecimal.ZERO;
  private long count;

  @Override
  public void add(Args args) {
    if (!args.isNull(0)) {
      sum = sum.add(args.decimal(0));
      count++;
    }
  }

  @Override
  public void merge(ExactTotal other) {
    sum = sum.add(other.sum);
    count += other.count;
  }

  @Nullable Object sum(SqlType type) {
    if (count == 0) {
      return null;
    }
    if (type instanceof Decimal decimal) {
      return sum.precision() > decimal.precision() ? null : sum;
    }
    return sum.toBigInteger().bitLength() >= Types.bits(type) ? null : sum.longValue();
  }

  @Nullable Object mean(SqlType sumType, SqlType type) {
    Object total = sum(sumType);
    try {
      return total == null ? null : Averages.mean(total, count, type);
    } catch (QueryException overflow) {
      return null;
    }
  }
}
