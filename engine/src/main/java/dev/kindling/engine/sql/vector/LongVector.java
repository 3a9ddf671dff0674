package dev.kindling.engine.sql.vector;

import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.SqlType;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Values that are stored as longs. Where a row is null, its long means nothing. */
public final class LongVector implements Vector {
  private final SqlType type;
  private final long[] values;
  private final boolean @Nullable [] nulls;

  /** Takes over the arrays, which have one element for each row. */
  public LongVector(SqlType type, long[] values, boolean @Nullable [] nulls) {
    this.type = type;
    this.values = values;
    this.nulls = nulls;
  }

  public long[] values() {
    return values;
  }

  public boolean @Nullable [] nulls() {
    return nulls;
  }

  @Override
  public SqlType type() {
    return type;
  }

  @Override
  public int size() {
    return values.length;
  }

  @Override
  public boolean isNull(int row) {
    return nulls != null && nulls[row];
  }

  @Override
  public @Nullable Object get(int row) {
    if (isNull(row)) {
      return null;
    }
    if (type == Atomic.BOOLEAN) {
      return values[row] != 0;
    }
    if (type instanceof Decimal decimal) {
      return BigDecimal.valueOf(values[row], decimal.scale());
    }
    return values[row];
  }

  @Override
  public LongVector take(int[] rows) {
    var taken = new long[rows.length];
    boolean padded = false;
    for (int i = 0; i < rows.length; i++) {
      if (rows[i] < 0) {
        padded = true;
      } else {
        taken[i] = values[rows[i]];
      }
    }
    return new LongVector(type, taken, Nulls.take(nulls, rows, padded));
  }

  @Override
  public long bytes() {
    return (long) values.length * (nulls == null ? Long.BYTES : Long.BYTES + 1);
  }
}
