package dev.kindling.engine.sql.vector;

import dev.kindling.engine.sql.type.SqlType;
import org.jspecify.annotations.Nullable;

/** Doubles, or floats widened to them. Where a row is null, its double means nothing. */
public final class DoubleVector implements Vector {
  private final SqlType type;
  private final double[] values;
  private final boolean @Nullable [] nulls;

  /** Takes over the arrays, which have one element for each row. */
  public DoubleVector(SqlType type, double[] values, boolean @Nullable [] nulls) {
    this.type = type;
    this.values = values;
    this.nulls = nulls;
  }

  public double[] values() {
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
    return isNull(row) ? null : values[row];
  }

  @Override
  public DoubleVector take(int[] rows) {
    var taken = new double[rows.length];
    boolean padded = false;
    for (int i = 0; i < rows.length; i++) {
      if (rows[i] < 0) {
        padded = true;
      } else {
        taken[i] = values[rows[i]];
      }
    }
    return new DoubleVector(type, taken, Nulls.take(nulls, rows, padded));
  }

  @Override
  public long bytes() {
    return (long) values.length * (nulls == null ? Double.BYTES : Double.BYTES + 1);
  }
}
