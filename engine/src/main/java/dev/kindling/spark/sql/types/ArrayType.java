package dev.kindling.spark.sql.types;

import dev.kindling.engine.sql.type.ArrayOf;

/** A list of values of one type. */
public final class ArrayType extends DataType {
  private static final long serialVersionUID = 1;

  public ArrayType(DataType element, boolean containsNull) {
    super(new ArrayOf(element.sqlType(), containsNull));
  }

  public DataType elementType() {
    return of(((ArrayOf) sqlType()).element());
  }

  public boolean containsNull() {
    return ((ArrayOf) sqlType()).containsNull();
  }

  @Override
  public String toString() {
    return "ArrayType(" + elementType() + "," + containsNull() + ")";
  }
}
