package dev.kindling.spark.sql;

import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.spark.sql.types.DataType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Deals with missing values: nulls, and NaN among floating-point numbers. All of it is narrow. */
public class DataFrameNaFunctions {
  private final Dataset<Row> rows;

  DataFrameNaFunctions(Dataset<Row> rows) {
    this.rows = rows;
  }

  /** Drops the rows that miss any value. */
  public Dataset<Row> drop() {
    return drop("any");
  }

  public Dataset<Row> drop(String[] names) {
    return drop("any", names);
  }

  /** Drops the rows that miss {@code any} value, or {@code all}. */
  public Dataset<Row> drop(String how) {
    return keep(needed(how, rows.columns().length), rows.rows().columns());
  }

  public Dataset<Row> drop(String how, String[] names) {
    return drop(needed(how, names.length), names);
  }

  /** Keeps the rows that have so many values. */
  public Dataset<Row> drop(int least) {
    return keep(least, rows.rows().columns());
  }

  public Dataset<Row> drop(int least, String[] names) {
    return keep(least, columns(names));
  }

  /** Fills the numeric columns. */
  public Dataset<Row> fill(long value) {
    return fillMatching(value, rows.rows().columns());
  }

  public Dataset<Row> fill(double value) {
    return fillMatching(value, rows.rows().columns());
  }

  /** Fills the columns of text. */
  public Dataset<Row> fill(String value) {
    return fillMatching(value, rows.rows().columns());
  }

  public Dataset<Row> fill(boolean value) {
    return fillMatching(value, rows.rows().columns());
  }

  public Dataset<Row> fill(long value, String[] names) {
    return fillMatching(value, columns(names));
  }

  public Dataset<Row> fill(double value, String[] names) {
    return fillMatching(value, columns(names));
  }

  public Dataset<Row> fill(String value, String[] names) {
    return fillMatching(value, columns(names));
  }

  public Dataset<Row> fill(boolean value, String[] names) {
    return fillMatching(value, columns(names));
  }

  /** Each value is cast to its column's type. */
  public Dataset<Row> fill(Map<String, Object> valuesByColumn) {
    Map<Expr, Column> changed = new HashMap<>();
    valuesByColumn.forEach(
        (name, value) ->
            columns(name).forEach(column -> changed.put(column, filled(column, value))));
    return with(changed);
  }

  /** In the column with this name, or for a star in all that have the type of the map's keys. */
  public <T> Dataset<Row> replace(String name, Map<T, T> replacements) {
    return replaceIn(name.equals("*") ? rows.rows().columns() : columns(name), replacements);
  }

  public <T> Dataset<Row> replace(String[] names, Map<T, T> replacements) {
    return replaceIn(columns(names), replacements);
  }

  private Dataset<Row> replaceIn(List<? extends Expr> columns, Map<?, ?> replacements) {
    Map<Expr, Column> changed = new HashMap<>();
    for (Expr column : columns) {
      List<Object> cases = new ArrayList<>();
      replacements.forEach(
          (old, value) -> {
            if (fits(old, column.type())) {
              cases.add(of(column).equalTo(old));
              cases.add(functions.lit(value).cast(DataType.of(column.type())));
            }
          });
      if (!cases.isEmpty()) {
        changed.put(column, Column.fn("when", cases.toArray()).otherwise(of(column)));
      }
    }
    return with(changed);
  }

  private Dataset<Row> fillMatching(Object value, List<? extends Expr> columns) {
    Map<Expr, Column> changed = new HashMap<>();
    columns.stream()
        .filter(column -> fits(value, column.type()))
        .forEach(column -> changed.put(column, filled(column, value)));
    return with(changed);
  }

  private Dataset<Row> keep(int least, List<? extends Expr> columns) {
    List<Column> present =
        columns.stream().map(column -> Column.fn("if", withoutNaN(column).isNull(), 0, 1)).toList();
    return rows.filter(sum(present).geq(least));
  }

  /** A tree of the least depth, however wide the table is. */
  private static Column sum(List<Column> terms) {
    int middle = terms.size() / 2;
    if (middle == 0) {
      return terms.isEmpty() ? functions.lit(0) : terms.getFirst();
    }
    return sum(terms.subList(0, middle)).plus(sum(terms.subList(middle, terms.size())));
  }

  private Dataset<Row> with(Map<Expr, Column> changed) {
    return rows.select(
        rows.rows().columns().stream()
            .map(
                column ->
                    changed.containsKey(column)
                        ? changed.get(column).as(column.name())
                        : of(column))
            .toArray(Column[]::new));
  }

  private List<Expr> columns(String... names) {
    return Arrays.stream(names)
        .map(name -> rows.analyzer().bind(rows.col(name).term(), rows.rows()))
        .toList();
  }

  private static int needed(String how, int columns) {
    return switch (how.toLowerCase(Locale.ROOT)) {
      case "any" -> columns;
      case "all" -> 1;
      default ->
          throw new IllegalArgumentException(
              "Rows are dropped if they miss 'any' value or 'all', not '" + how + "'.");
    };
  }

  private static boolean fits(Object value, SqlType type) {
    return value instanceof Number
        ? type.isNumeric()
        : type == (value instanceof Boolean ? Atomic.BOOLEAN : Atomic.STRING);
  }

  private static Column filled(Expr column, Object value) {
    return Column.fn(
        "coalesce", withoutNaN(column), functions.lit(value).cast(DataType.of(column.type())));
  }

  private static Column withoutNaN(Expr column) {
    return column.type().isFloating()
        ? Column.fn("nanvl", of(column), of(Literal.nullOf(column.type())))
        : of(column);
  }

  private static Column of(Expr column) {
    return Column.of(new Term.Resolved(column));
  }
}
