package dev.kindling.spark.sql;

import dev.kindling.spark.sql.types.StructType;
import java.io.Serializable;

/** How a Dataset's objects are its columns. {@link Encoders} makes them. */
public interface Encoder<T> extends Serializable {
  StructType schema();
}
