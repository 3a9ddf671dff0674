package dev.kindling.engine.sql.vector;

import dev.kindling.engine.serial.Sizes;
import dev.kindling.engine.sql.type.SqlType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Strings, wide decimals and nested values. Rows with the same string often share its object. */
public final class ObjectVector implements Vector {
  private final SqlType type;
  private final @Nullable Object[] values;

  /** Takes over the array, which has one element for each row. */
  public ObjectVector(SqlType type, @Nullable Object[] values) {
    this.type = type;
    this.values = values;
  }

  public @Nullable Object[] values() {
    return values;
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
    return values[row] == null;
  }

  @Override
  public @Nullable Object get(int row) {
    return values[row];
  }

  @Override
  public ObjectVector take(int[] rows) {
    @Nullable Object[] taken = new Object[rows.length];
    for (int i = 0; i < rows.length; i++) {
      taken[i] = rows[i] < 0 ? null : values[rows[i]];
    }
    return new ObjectVector(type, taken);
  }

  @Override
  public long bytes() {
    return Sizes.onHeap(Arrays.asList(values));
  }
}
