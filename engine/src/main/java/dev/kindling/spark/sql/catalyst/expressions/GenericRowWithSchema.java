package dev.kindling.spark.sql.catalyst.expressions;

import dev.kindling.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A row whose values have names. */
public class GenericRowWithSchema extends GenericRow {
  private static final long serialVersionUID = 1;

  private final StructType schema;

  public GenericRowWithSchema(@Nullable Object[] values, StructType schema) {
    super(values);
    this.schema = schema;
  }

  @Override
  public StructType schema() {
    return schema;
  }
}
