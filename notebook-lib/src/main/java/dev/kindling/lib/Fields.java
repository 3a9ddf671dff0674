package dev.kindling.lib;

import dev.kindling.api.cell.VariableScope;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaRDDLike;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Takes a record apart into named values. Executors load this class, so it names no picture. */
final class Fields {
  /** The type of a null. */
  static final String UNKNOWN = "void";

  private static final Map<Class<?>, String> TYPES =
      Map.of(
          Long.class,
          "bigint",
          Integer.class,
          "bigint",
          Short.class,
          "bigint",
          Byte.class,
          "bigint",
          LocalDate.class,
          "date",
          Date.class,
          "date",
          Instant.class,
          "timestamp",
          Timestamp.class,
          "timestamp",
          LocalDateTime.class,
          "timestamp_ntz");

  /** A lambda that gives a Row could not be read back once Spark's packages are renamed. */
  private record ToRow<T>(List<String> names, @Nullable VariableScope scope)
      implements Function<T, Row> {
    @Override
    public Row call(T record) {
      return RowFactory.create((Object[]) texts(record, names, scope));
    }
  }

  private Fields() {}

  /** A pair has a key and a value, a Row or a Java record its fields, and all else is one value. */
  static Map<String, @Nullable Object> of(@Nullable Object record) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    if (record instanceof Tuple2<?, ?> pair) {
      fields.put("key", pair._1());
      fields.put("value", pair._2());
    } else if (record instanceof Map.Entry<?, ?> entry) {
      return of(new Tuple2<>(entry.getKey(), entry.getValue()));
    } else if (record instanceof Row row) {
      for (int place = 0; place < row.length(); place++) {
        String name = row.schema() == null ? "_" + (place + 1) : row.schema().fieldNames()[place];
        fields.put(fields.containsKey(name) ? name + "_" + (place + 1) : name, row.get(place));
      }
    } else if (record instanceof Record components) {
      for (RecordComponent component : components.getClass().getRecordComponents()) {
        fields.put(component.getName(), read(component, components));
      }
    } else if (record != null) {
      fields.put("value", record);
    }
    return fields;
  }

  /** Each field's type, as SQL names it. */
  static Map<String, String> types(@Nullable Object record) {
    Map<String, String> types = new LinkedHashMap<>();
    of(record).forEach((name, value) -> types.put(name, value == null ? UNKNOWN : typeOf(value)));
    return types;
  }

  /** The records stay on the executors, since they may not be serializable. */
  static List<Map<String, String>> typesOfFirst(JavaRDDLike<?, ?> rdd, int count) {
    return rdd.map(record -> types(record)).take(count);
  }

  /** The values with these names, as text. */
  static @Nullable String[] texts(
      @Nullable Object record, List<String> names, @Nullable VariableScope scope) {
    Map<String, @Nullable Object> fields = of(record);
    @Nullable String[] texts = new String[names.size()];
    for (int place = 0; place < texts.length; place++) {
      Object value = fields.get(names.get(place));
      texts[place] = value == null ? null : Census.textOf(value, scope);
    }
    return texts;
  }

  /** Each record as a row of those texts. */
  static <T> JavaRDD<Row> rows(JavaRDDLike<T, ?> rdd, List<String> names) {
    return rdd.map(new ToRow<T>(names, VariableScope.captureForPrinting()));
  }

  private static String typeOf(Object value) {
    return TYPES.getOrDefault(value.getClass(), value instanceof Number ? "double" : "string");
  }

  private static @Nullable Object read(RecordComponent component, Record record) {
    try {
      Method accessor = component.getAccessor();
      accessor.setAccessible(true);
      return accessor.invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException("Cannot read " + component.getName() + " of a record.", e);
    }
  }
}
