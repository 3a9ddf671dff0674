package dev.kindling.spark.sql;

import dev.kindling.engine.sql.parser.SqlParser;
import dev.kindling.spark.embedded.sql.Beans;
import dev.kindling.spark.embedded.sql.Encoding;
import dev.kindling.spark.embedded.sql.Errors;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The functions of columns. */
@SuppressWarnings({"checkstyle:TypeName", "checkstyle:MethodName"})
public final class functions extends AggregateCalls {
  private functions() {}

  public static Column col(String name) {
    return new Column(name);
  }

  public static Column column(String name) {
    return new Column(name);
  }

  /** A constant. A column stays as it is. */
  public static Column lit(@Nullable Object value) {
    return Column.of(Column.termOf(value));
  }

  /** An expression in SQL. */
  public static Column expr(String sql) {
    return Column.of(Errors.translating(() -> SqlParser.expression(sql)));
  }

  /**
   * The value where the condition holds. Go on with {@link Column#when} and {@link
   * Column#otherwise}.
   */
  public static Column when(Column condition, @Nullable Object value) {
    return Column.fn("when", condition, value);
  }

  public static Column asc(String name) {
    return col(name).asc();
  }

  public static Column asc_nulls_first(String name) {
    return col(name).asc_nulls_first();
  }

  public static Column asc_nulls_last(String name) {
    return col(name).asc_nulls_last();
  }

  public static Column desc(String name) {
    return col(name).desc();
  }

  public static Column desc_nulls_first(String name) {
    return col(name).desc_nulls_first();
  }

  public static Column desc_nulls_last(String name) {
    return col(name).desc_nulls_last();
  }

  /** Has a join send this side whole to each executor, whatever its size. */
  public static <T> Dataset<T> broadcast(Dataset<T> rows) {
    return rows.hint("broadcast");
  }

  /** The values that are not null, or for a star all rows. */
  public static Column count(Column column) {
    return Column.fn("count", column);
  }

  public static TypedColumn<Object, Object> count(String name) {
    return count(col(name)).as(new Encoding<>(Long.class, Beans.codecOf(Long.class)));
  }

  public static Column count_distinct(Column first, Column... others) {
    return Column.distinct(
        "count", Stream.concat(Stream.of(first), Arrays.stream(others)).toArray());
  }

  public static Column countDistinct(Column first, Column... others) {
    return count_distinct(first, others);
  }

  public static Column countDistinct(String first, String... others) {
    return Column.distinct("count", (Object[]) Column.named(first, others));
  }
}
