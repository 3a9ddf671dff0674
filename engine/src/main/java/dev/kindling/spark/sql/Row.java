package dev.kindling.spark.sql;

import static java.util.stream.Collectors.joining;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.json.Json;
import dev.kindling.spark.embedded.scala.ScalaCollections;
import dev.kindling.spark.embedded.sql.Errors;
import dev.kindling.spark.embedded.sql.JavaValues;
import dev.kindling.spark.scala.collection.immutable.Seq;
import dev.kindling.spark.scala.jdk.javaapi.CollectionConverters;
import dev.kindling.spark.sql.types.StructType;
import java.io.Serializable;
import java.math.BigDecimal;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One row's values. A getter casts, so it must name the column's own type. */
@SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
public interface Row extends Serializable {
  static Row empty() {
    return RowFactory.create();
  }

  int length();

  @Nullable Object get(int index);

  Row copy();

  /** A row that a program made by hand has none. */
  default @Nullable StructType schema() {
    return null;
  }

  default int size() {
    return length();
  }

  default @Nullable Object apply(int index) {
    return get(index);
  }

  default int fieldIndex(String name) {
    StructType schema = schema();
    if (schema == null) {
      throw Errors.thrown(
          QueryException.Kind.UNSUPPORTED.error(
              "UNSUPPORTED_CALL.FIELD_INDEX",
              "This row has no schema, so its values have only places."));
    }
    return schema.fieldIndex(name);
  }

  default boolean isNullAt(int index) {
    return get(index) == null;
  }

  default boolean anyNull() {
    return IntStream.range(0, length()).anyMatch(this::isNullAt);
  }

  default <T> @Nullable T getAs(int index) {
    return (T) get(index);
  }

  default <T> @Nullable T getAs(String name) {
    return getAs(fieldIndex(name));
  }

  default boolean getBoolean(int index) {
    return (Boolean) present(index);
  }

  default byte getByte(int index) {
    return (Byte) present(index);
  }

  default short getShort(int index) {
    return (Short) present(index);
  }

  default int getInt(int index) {
    return (Integer) present(index);
  }

  default long getLong(int index) {
    return (Long) present(index);
  }

  default float getFloat(int index) {
    return (Float) present(index);
  }

  default double getDouble(int index) {
    return (Double) present(index);
  }

  default @Nullable String getString(int index) {
    return (String) get(index);
  }

  default @Nullable BigDecimal getDecimal(int index) {
    return (BigDecimal) get(index);
  }

  default @Nullable Date getDate(int index) {
    return (Date) get(index);
  }

  default @Nullable LocalDate getLocalDate(int index) {
    return (LocalDate) get(index);
  }

  default @Nullable Timestamp getTimestamp(int index) {
    return (Timestamp) get(index);
  }

  default @Nullable Instant getInstant(int index) {
    return (Instant) get(index);
  }

  default <T> @Nullable List<T> getList(int index) {
    Seq<T> elements = getSeq(index);
    return elements == null ? null : CollectionConverters.asJava(elements);
  }

  default <T> @Nullable Seq<T> getSeq(int index) {
    return get(index) instanceof List<?> byHand
        ? ScalaCollections.arrayOf((List<T>) byHand)
        : (Seq<T>) get(index);
  }

  default <K, V> dev.kindling.spark.scala.collection.@Nullable Map<K, V> getMap(int index) {
    return (dev.kindling.spark.scala.collection.Map<K, V>) get(index);
  }

  @SuppressWarnings("NullAway") // It holds null wherever the row does.
  default Seq<Object> toSeq() {
    return ScalaCollections.arrayOf(IntStream.range(0, length()).mapToObj(this::get).toList());
  }

  default <K, V> @Nullable Map<K, V> getJavaMap(int index) {
    dev.kindling.spark.scala.collection.Map<K, V> map = getMap(index);
    return map == null ? null : CollectionConverters.asJava(map);
  }

  default @Nullable Row getStruct(int index) {
    return (Row) get(index);
  }

  default String mkString() {
    return mkString("");
  }

  default String mkString(String separator) {
    return mkString("", separator, "");
  }

  default String mkString(String start, String separator, String end) {
    return IntStream.range(0, length())
        .mapToObj(index -> String.valueOf(get(index)))
        .collect(joining(separator, start, end));
  }

  /** The row as a JSON object. It needs a schema. */
  default String json() {
    return Errors.translating(() -> JavaValues.json(this));
  }

  default String prettyJson() {
    return Json.parse(json()).toPrettyString();
  }

  private Object present(int index) {
    Object value = get(index);
    if (value == null) {
      throw Errors.thrown(
          QueryException.runtime(
              "ROW_VALUE_IS_NULL",
              "The value at "
                  + index
                  + " is null, which a primitive cannot be. Ask isNullAt first."));
    }
    return value;
  }
}
