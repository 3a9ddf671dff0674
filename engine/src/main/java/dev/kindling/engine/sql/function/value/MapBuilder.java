package dev.kindling.engine.sql.function.value;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.vector.MapValue;
import dev.kindling.engine.sql.vector.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers a map's entries, whose keys must be distinct and not null. */
public final class MapBuilder {
  private final List<Object> keys = new ArrayList<>();
  private final List<@Nullable Object> values = new ArrayList<>();
  private final Set<@Nullable Object> seen = new HashSet<>();

  public void put(@Nullable Object key, @Nullable Object value) {
    if (key == null) {
      throw QueryException.runtime("NULL_MAP_KEY", "A map's key cannot be NULL.");
    }
    if (!seen.add(Values.key(key))) {
      throw QueryException.runtime(
          "DUPLICATED_MAP_KEY", "A map cannot have the key " + key + " twice.");
    }
    keys.add(key);
    values.add(value);
  }

  public MapBuilder putAll(List<?> moreKeys, List<?> moreValues) {
    for (int i = 0; i < moreKeys.size(); i++) {
      put(moreKeys.get(i), moreValues.get(i));
    }
    return this;
  }

  public MapValue build() {
    return new MapValue(keys, values);
  }
}
