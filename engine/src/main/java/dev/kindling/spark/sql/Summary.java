package dev.kindling.spark.sql;

import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.spark.embedded.sql.Errors;
import dev.kindling.spark.sql.types.DataTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The statistics of {@code describe} and {@code summary}, all from one pass over the rows. */
final class Summary {
  static final List<String> USUAL =
      List.of("count", "mean", "stddev", "min", "25%", "50%", "75%", "max");

  private Summary() {}

  static Dataset<Row> of(Dataset<?> rows, List<String> statistics) {
    List<Attribute> columns =
        rows.rows().columns().stream()
            .filter(column -> column.type().isNumeric() || column.type() == Atomic.STRING)
            .toList();
    List<Object> cells = new ArrayList<>(List.of(statistics.size()));
    for (String statistic : statistics) {
      cells.add(statistic);
      columns.forEach(column -> cells.add(of(statistic, column).cast(DataTypes.StringType)));
    }
    String[] names =
        Stream.concat(Stream.of("summary"), columns.stream().map(Attribute::name))
            .toArray(String[]::new);
    return rows.agg(Column.fn("stack", cells.toArray()).as(names));
  }

  private static Column of(String statistic, Attribute attribute) {
    Column column = Column.of(new Term.Resolved(attribute));
    Column number = attribute.type().isNumeric() ? column : column.try_cast(DataTypes.DoubleType);
    if (statistic.matches("\\d+(\\.\\d+)?%")) {
      return Column.fn(
          "percentile_approx", number, Double.parseDouble(statistic.replace("%", "")) / 100);
    }
    return switch (statistic.toLowerCase(Locale.ROOT)) {
      case "count", "min", "max", "approx_count_distinct" -> Column.fn(statistic, column);
      case "count_distinct" -> Column.distinct("count", column);
      case "mean", "stddev" -> Column.fn(statistic, number);
      default ->
          throw Errors.illegalArgument(
              "UNRECOGNIZED_STATISTIC",
              "There is no statistic " + statistic + ". The usual ones are " + USUAL + ".");
    };
  }
}
