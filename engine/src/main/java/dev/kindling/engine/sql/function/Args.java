package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.function.value.Decimals;
import dev.kindling.engine.sql.function.value.Types;
import dev.kindling.engine.sql.plan.EvalContext;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.DoubleVector;
import dev.kindling.engine.sql.vector.LongVector;
import dev.kindling.engine.sql.vector.MapValue;
import dev.kindling.engine.sql.vector.Vector;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The arguments of one row. It moves from row to row, so nothing may hold on to it. */
final class Args {
  private final EvalContext context;
  private final ZoneId zone;
  private Vector[] columns = {};
  private int row;
  private @Nullable String preparedText;
  private @Nullable Object prepared;

  Args(EvalContext context, ZoneId zone) {
    this.context = context;
    this.zone = zone;
  }

  void read(Batch arguments) {
    columns = new Vector[arguments.width()];
    Arrays.setAll(columns, arguments::column);
  }

  Args at(int next) {
    row = next;
    return this;
  }

  EvalContext context() {
    return context;
  }

  /** The session's. */
  ZoneId zone() {
    return zone;
  }

  /** The one in which this timestamp is read off a clock. */
  ZoneId zone(int index) {
    return Types.zoneOf(type(index), zone);
  }

  int size() {
    return columns.length;
  }

  SqlType type(int index) {
    return columns[index].type();
  }

  boolean isNull(int index) {
    return columns[index].isNull(row);
  }

  boolean anyNull() {
    for (Vector column : columns) {
      if (column.isNull(row)) {
        return true;
      }
    }
    return false;
  }

  @Nullable Object orNull(int index) {
    return columns[index].get(row);
  }

  Object get(int index) {
    return Objects.requireNonNull(orNull(index));
  }

  /** This one and all after it. */
  List<@Nullable Object> from(int first) {
    @Nullable Object[] values = new Object[columns.length - first];
    for (int i = 0; i < values.length; i++) {
      values[i] = orNull(first + i);
    }
    return Arrays.asList(values);
  }

  long whole(int index) {
    return ((LongVector) columns[index]).values()[row];
  }

  int integer(int index) {
    return (int) whole(index);
  }

  boolean truth(int index) {
    return whole(index) != 0;
  }

  double real(int index) {
    return ((DoubleVector) columns[index]).values()[row];
  }

  BigDecimal decimal(int index) {
    return Decimals.of(get(index));
  }

  String text(int index) {
    return (String) get(index);
  }

  byte[] bytes(int index) {
    return (byte[]) get(index);
  }

  LocalDate date(int index) {
    return LocalDate.ofEpochDay(whole(index));
  }

  @SuppressWarnings("unchecked")
  List<@Nullable Object> list(int index) {
    return (List<@Nullable Object>) get(index);
  }

  MapValue map(int index) {
    return (MapValue) get(index);
  }

  /**
   * What is made of a text such as a pattern, which is kept while rows repeat the text. A function
   * may prepare only one argument.
   */
  @SuppressWarnings("unchecked")
  <T> T prepared(int index, Function<String, T> preparation) {
    String text = text(index);
    if (prepared == null || !text.equals(preparedText)) {
      prepared = preparation.apply(text);
      preparedText = text;
    }
    return (T) prepared;
  }
}
