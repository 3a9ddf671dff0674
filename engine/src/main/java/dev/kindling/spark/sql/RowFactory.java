package dev.kindling.spark.sql;

import dev.kindling.spark.sql.catalyst.expressions.GenericRow;
import org.jspecify.annotations.Nullable;

/** Makes rows by hand. */
public final class RowFactory {
  private RowFactory() {}

  public static Row create(@Nullable Object... values) {
    return new GenericRow(values);
  }
}
