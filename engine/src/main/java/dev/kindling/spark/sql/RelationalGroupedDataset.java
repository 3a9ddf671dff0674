package dev.kindling.spark.sql;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.settings.SqlSettings;
import dev.kindling.engine.sql.syntax.Grouping;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.type.Identifiers;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.spark.embedded.sql.Errors;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** Rows in groups, which wait for their aggregates. */
public class RelationalGroupedDataset {
  private final Dataset<?> rows;
  private final List<Term> keys;
  private final Function<List<Term>, Grouping> grouping;
  private final @Nullable Pivot pivot;

  private record Pivot(Term column, List<Term> values) {}

  RelationalGroupedDataset(
      Dataset<?> rows, List<Term> keys, Function<List<Term>, Grouping> grouping) {
    this(rows, keys, grouping, null);
  }

  private RelationalGroupedDataset(
      Dataset<?> rows,
      List<Term> keys,
      Function<List<Term>, Grouping> grouping,
      @Nullable Pivot pivot) {
    this.rows = rows;
    this.keys = keys;
    this.grouping = grouping;
    this.pivot = pivot;
  }

  /** Wide: a row for each group, with its keys and then these. */
  public Dataset<Row> agg(Column first, Column... others) {
    return aggregate(ArrayUtils.addFirst(others, first));
  }

  /** Such as {@code Map.of("salary", "max")}. */
  public Dataset<Row> agg(Map<String, String> functionsByColumn) {
    return aggregate(
        functionsByColumn.entrySet().stream()
            .map(
                entry ->
                    Column.fn(
                        entry.getValue().replaceFirst("(?i)^(average|mean)$", "avg"),
                        new Column(entry.getKey())))
            .toArray(Column[]::new));
  }

  /** The same groups, with their keys and rows as objects. */
  public <K, T> KeyValueGroupedDataset<K, T> as(Encoder<K> keyEncoder, Encoder<T> rowEncoder) {
    return KeyValueGroupedDataset.by(rows.as(rowEncoder), keys, keyEncoder);
  }

  public Dataset<Row> count() {
    return agg(functions.count("*").as("count"));
  }

  /** Of these columns, or of all numeric ones. */
  public Dataset<Row> sum(String... names) {
    return ofNumbers("sum", names);
  }

  public Dataset<Row> avg(String... names) {
    return ofNumbers("avg", names);
  }

  public Dataset<Row> mean(String... names) {
    return avg(names);
  }

  public Dataset<Row> min(String... names) {
    return ofNumbers("min", names);
  }

  public Dataset<Row> max(String... names) {
    return ofNumbers("max", names);
  }

  public RelationalGroupedDataset pivot(String name) {
    return pivot(rows.col(name));
  }

  /** A column for each of its values. It runs a job now to find them: list them to spare it. */
  public RelationalGroupedDataset pivot(Column column) {
    int most = rows.query().session().settings().get(SqlSettings.PIVOT_MAX_VALUES);
    Dataset<Row> values = rows.select(column.as("value")).distinct().limit(most + 1).sort("value");
    SqlType type = values.schema().sqlType().types().getFirst();
    List<Object> found = new ArrayList<>();
    Errors.translating(
        () ->
            values
                .query()
                .collect(rows.session().call("pivot"))
                .forEachRemaining(
                    row -> found.add(Column.of(new Term.Resolved(new Literal(row[0], type))))));
    if (found.size() > most) {
      throw Errors.analysis(
          "PIVOT_TOO_MANY_VALUES",
          column
              + " has more than "
              + most
              + " values. List those that you want, or raise "
              + SqlSettings.PIVOT_MAX_VALUES.key()
              + ".");
    }
    return pivot(column, found);
  }

  public RelationalGroupedDataset pivot(String name, List<Object> values) {
    return pivot(rows.col(name), values);
  }

  /** A column for each of these values. */
  public RelationalGroupedDataset pivot(Column column, List<Object> values) {
    if (pivot != null || !(grouping.apply(keys) instanceof Grouping.Keys)) {
      throw Errors.thrown(
          QueryException.Kind.UNSUPPORTED.error(
              "UNSUPPORTED_FEATURE.PIVOT_AFTER_GROUP_BY",
              "A pivot comes once, directly after groupBy."));
    }
    return new RelationalGroupedDataset(
        rows,
        keys,
        grouping,
        new Pivot(column.term(), values.stream().map(Column::termOf).toList()));
  }

  private Dataset<Row> ofNumbers(String function, String[] names) {
    if (names.length == 0) {
      return aggregate(
          rows.rows().columns().stream()
              .filter(column -> column.type().isNumeric())
              .map(column -> Column.fn(function, Column.of(new Term.Resolved(column))))
              .toArray(Column[]::new));
    }
    List<Column> aggregates = new ArrayList<>();
    for (String name : names) {
      if (!rows.analyzer().bind(rows.col(name).term(), rows.rows()).type().isNumeric()) {
        throw Errors.analysis(
            "NON_NUMERIC_COLUMN",
            Identifiers.quote(name)
                + " is no number. Write agg("
                + function
                + "(\""
                + name
                + "\")), which takes other types too.");
      }
      aggregates.add(Column.fn(function, rows.col(name)));
    }
    return aggregate(aggregates.toArray(Column[]::new));
  }

  private Dataset<Row> aggregate(Column... columns) {
    List<Term> aggregates = rows.withInput(columns);
    return rows.frame(
        pivot == null
            ? Relation.Select.grouped(
                Trees.concat(keys, aggregates),
                Errors.translating(() -> grouping.apply(keys)),
                rows.rows())
            : new Relation.Pivot(keys, pivot.column(), pivot.values(), aggregates, rows.rows()));
  }
}
