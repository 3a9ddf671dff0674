package dev.kindling.spark.embedded.sql;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.type.MapOf;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.vector.MapValue;
import dev.kindling.spark.embedded.scala.ScalaMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A map column as a Java map. In a row it is Scala's, as on Spark. */
record MapCodec(Codec key, Codec value, boolean containsNull, boolean inRow) implements Codec {

  @Override
  public SqlType type() {
    return new MapOf(key.type(), value.type(), containsNull);
  }

  @Override
  public Object ofPresent(Object object) {
    if (object instanceof ScalaMap<?, ?> scala) {
      return ofPresent(scala.entries());
    }
    if (!(object instanceof Map<?, ?> map)) {
      throw Codec.notA(type(), object);
    }
    if (map.keySet().stream().anyMatch(Objects::isNull)) {
      throw QueryException.runtime("NULL_MAP_KEY", "A map's key cannot be null.");
    }
    return new MapValue(
        map.keySet().stream().map(key::ofPresent).toList(),
        map.values().stream().<@Nullable Object>map(value::encode).toList());
  }

  @Override
  public Decoder decoderOf(SqlType actual, Reading reading) {
    if (!(actual instanceof MapOf type)) {
      throw Codec.unreadable(actual, type());
    }
    Decoder keys = key.decoderOf(type.key(), reading);
    Decoder values = value.decoderOf(type.value(), reading);
    return stored -> {
      var entries = (MapValue) stored;
      Map<Object, @Nullable Object> map = new LinkedHashMap<>();
      for (int index = 0; index < entries.size(); index++) {
        map.put(
            keys.ofPresent(entries.keys().get(index)), values.decode(entries.values().get(index)));
      }
      return inRow ? new ScalaMap<>(map) : map;
    };
  }
}
