package dev.kindling.spark.sql;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.engine.sql.plan.OneRow;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.spark.embedded.sql.Encoding;
import dev.kindling.spark.sql.types.DataTypes;
import dev.kindling.spark.sql.types.NumericType;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Statistics of a DataFrame's columns. */
public class DataFrameStatFunctions {
  private final Dataset<Row> rows;

  DataFrameStatFunctions(Dataset<Row> rows) {
    this.rows = rows;
  }

  /**
   * Action: the values at these fractions of the sorted column, whose ranks are off by the error at
   * most.
   */
  public double[] approxQuantile(String name, double[] fractions, double relativeError) {
    return approxQuantile(new String[] {name}, fractions, relativeError)[0];
  }

  public double[][] approxQuantile(String[] names, double[] fractions, double relativeError) {
    if (relativeError < 0) {
      throw new IllegalArgumentException(
          "An error cannot be negative, as " + relativeError + " is.");
    }
    int accuracy = (int) Math.min(Integer.MAX_VALUE, Math.ceil(1 / relativeError));
    Column[] quantiles =
        Arrays.stream(names)
            .map(
                name ->
                    Column.fn(
                        "percentile_approx",
                        Column.fn("nanvl", number(name), null),
                        fractions,
                        accuracy))
            .toArray(Column[]::new);
    Row found = rows.select(quantiles).first();
    return IntStream.range(0, names.length)
        .mapToObj(
            index ->
                requireNonNullElse(found.<Double>getList(index), List.<Double>of()).stream()
                    .mapToDouble(Double::doubleValue)
                    .toArray())
        .toArray(double[][]::new);
  }

  /** Action: the sample covariance. As on Spark, a null counts as 0. */
  public double cov(String first, String second) {
    return single(Column.fn("covar_samp", orZero(first), orZero(second)), 0);
  }

  /** Action: Pearson's correlation. As on Spark, a null counts as 0. */
  public double corr(String first, String second) {
    Column varies =
        Column.fn("var_pop", orZero(first)).multiply(Column.fn("var_pop", orZero(second))).gt(0);
    return rows.agg(varies).first().get(0) instanceof Boolean both && both
        ? single(Column.fn("corr", orZero(first), orZero(second)), Double.NaN)
        : Double.NaN;
  }

  public double corr(String first, String second, String method) {
    if (!method.equals("pearson")) {
      throw new IllegalArgumentException(
          "The only method of correlation is pearson, not " + method + ".");
    }
    return corr(first, second);
  }

  /** How often each value of the first column occurs with each of the second. */
  public Dataset<Row> crosstab(String first, String second) {
    Column header = Column.fn("replace", label(second), "`", "");
    return rows.groupBy(label(first).as(first + "_" + second)).pivot(header).count().na().fill(0L);
  }

  public Dataset<Row> freqItems(String[] names) {
    return freqItems(names, 0.01);
  }

  /**
   * For each column, the values that at least this fraction of the rows have. Spark may add others.
   */
  public Dataset<Row> freqItems(String[] names, double support) {
    Dataset<Row> all = rows.session().dataset(Relation.Analyzed.of(new OneRow()), Encoding.ROWS);
    Column least = rows.agg(functions.count("*")).scalar().multiply(support);
    for (String name : names) {
      Dataset<Row> frequent =
          rows.groupBy(rows.col(name).as("item")).count().filter(new Column("count").geq(least));
      all =
          all.crossJoin(
              frequent.agg(Column.fn("collect_list", new Column("item")).as(name + "_freqItems")));
    }
    return all;
  }

  public <T> Dataset<Row> sampleBy(String name, Map<T, Double> fractions, long seed) {
    return sampleBy(new Column(name), fractions, seed);
  }

  /** Narrow: keeps each row with its stratum's probability, which is 0 if none is given. */
  public <T> Dataset<Row> sampleBy(Column stratum, Map<T, Double> fractions, long seed) {
    Column fraction = functions.when(functions.lit(false), 0.0);
    for (Map.Entry<T, Double> entry : fractions.entrySet()) {
      if (!(entry.getValue() >= 0 && entry.getValue() <= 1)) {
        throw new IllegalArgumentException(
            "Fractions lie between 0 and 1, unlike in " + fractions + ".");
      }
      fraction = fraction.when(stratum.eqNullSafe(entry.getKey()), entry.getValue());
    }
    return rows.filter(Column.fn("rand", seed).lt(fraction.otherwise(0.0)));
  }

  private Column orZero(String name) {
    return Column.fn("coalesce", number(name), 0.0);
  }

  private double single(Column aggregate, double otherwise) {
    Row result = rows.agg(aggregate).first();
    return result.isNullAt(0) ? otherwise : result.getDouble(0);
  }

  private Column label(String name) {
    return Column.fn("coalesce", rows.col(name).cast(DataTypes.StringType), "null");
  }

  private Column number(String name) {
    if (!(rows.select(name).schema().apply(0).dataType() instanceof NumericType)) {
      throw new IllegalArgumentException("This statistic is of numbers, and " + name + " is none.");
    }
    return rows.col(name).cast(DataTypes.DoubleType);
  }
}
