package dev.kindling.spark.sql.types;

import dev.kindling.engine.sql.type.MapOf;

/** Distinct keys, each with a value. */
public final class MapType extends DataType {
  private static final long serialVersionUID = 1;

  public MapType(DataType key, DataType value, boolean valueContainsNull) {
    super(new MapOf(key.sqlType(), value.sqlType(), valueContainsNull));
  }

  public DataType keyType() {
    return of(((MapOf) sqlType()).key());
  }

  public DataType valueType() {
    return of(((MapOf) sqlType()).value());
  }

  public boolean valueContainsNull() {
    return ((MapOf) sqlType()).valueContainsNull();
  }

  @Override
  public String toString() {
    return "MapType(" + keyType() + "," + valueType() + "," + valueContainsNull() + ")";
  }
}
