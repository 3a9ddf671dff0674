package dev.kindling.spark.sql.types;

import dev.kindling.engine.sql.type.SqlType;

/** A type of numbers. */
public abstract class NumericType extends DataType {
  private static final long serialVersionUID = 1;

  NumericType(SqlType type) {
    super(type);
  }
}
