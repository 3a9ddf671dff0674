package dev.kindling.engine.sql.vector;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A map's keys and values, in the order in which they were put. */
public record MapValue(List<Object> keys, List<@Nullable Object> values) implements Serializable {
  public int size() {
    return keys.size();
  }
}
