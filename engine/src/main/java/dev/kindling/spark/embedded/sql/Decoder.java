package dev.kindling.spark.embedded.sql;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Makes a Java object of a value that is not null. */
@FunctionalInterface
public interface Decoder extends Serializable {
  Object ofPresent(Object value);

  default @Nullable Object decode(@Nullable Object value) {
    return value == null ? null : ofPresent(value);
  }
}
