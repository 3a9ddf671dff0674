package dev.kindling.spark.sql;

import org.jspecify.annotations.Nullable;

/** The aggregate and window functions that {@link functions} inherits. */
@SuppressWarnings("checkstyle:MethodName")
abstract class AggregateCalls extends CollectionCalls {
  /** Whether it holds in some row. */
  public static Column any(Column condition) {
    return Column.fn("any", condition);
  }

  /** The value in some row. */
  public static Column any_value(Column value) {
    return Column.fn("any_value", value);
  }

  public static Column any_value(Column value, Column ignoreNulls) {
    return Column.fn("any_value", value, ignoreNulls);
  }

  /** An estimate of the number of distinct values, by default within about 5%. */
  public static Column approx_count_distinct(Column value) {
    return Column.fn("approx_count_distinct", value);
  }

  public static Column approx_count_distinct(String value) {
    return Column.fn("approx_count_distinct", new Column(value));
  }

  public static Column approx_count_distinct(Column value, double error) {
    return Column.fn("approx_count_distinct", value, error);
  }

  public static Column approx_count_distinct(String value, double error) {
    return Column.fn("approx_count_distinct", new Column(value), error);
  }

  /** A value whose rank is within 1/accuracy of the share, or one for each in an array. */
  public static Column approx_percentile(Column x, Column shares, Column accuracy) {
    return Column.fn("approx_percentile", x, shares, accuracy);
  }

  /** An older name of {@code approx_count_distinct}. */
  public static Column approxCountDistinct(Column value) {
    return Column.fn("approx_count_distinct", value);
  }

  public static Column approxCountDistinct(String value) {
    return Column.fn("approx_count_distinct", new Column(value));
  }

  public static Column approxCountDistinct(Column value, double error) {
    return Column.fn("approx_count_distinct", value, error);
  }

  public static Column approxCountDistinct(String value, double error) {
    return Column.fn("approx_count_distinct", new Column(value), error);
  }

  /** An array of the values that are not NULL. */
  public static Column array_agg(Column value) {
    return Column.fn("array_agg", value);
  }

  /** The mean. */
  public static Column avg(Column x) {
    return Column.fn("avg", x);
  }

  public static Column avg(String x) {
    return Column.fn("avg", new Column(x));
  }

  /** The bits that all values have. */
  public static Column bit_and(Column x) {
    return Column.fn("bit_and", x);
  }

  /** The bits that some value has. */
  public static Column bit_or(Column x) {
    return Column.fn("bit_or", x);
  }

  /** The bits that an odd number of values have. */
  public static Column bit_xor(Column x) {
    return Column.fn("bit_xor", x);
  }

  /** Whether it holds in every row. */
  public static Column bool_and(Column condition) {
    return Column.fn("bool_and", condition);
  }

  /** Whether it holds in some row. */
  public static Column bool_or(Column condition) {
    return Column.fn("bool_or", condition);
  }

  /** An array of the values that are not NULL. */
  public static Column collect_list(Column value) {
    return Column.fn("collect_list", value);
  }

  public static Column collect_list(String value) {
    return Column.fn("collect_list", new Column(value));
  }

  /** An array of the distinct values that are not NULL. */
  public static Column collect_set(Column value) {
    return Column.fn("collect_set", value);
  }

  public static Column collect_set(String value) {
    return Column.fn("collect_set", new Column(value));
  }

  /** Pearson's correlation. */
  public static Column corr(Column x, Column y) {
    return Column.fn("corr", x, y);
  }

  public static Column corr(String x, String y) {
    return Column.fn("corr", new Column(x), new Column(y));
  }

  /** The number of rows in which it holds. */
  public static Column count_if(Column condition) {
    return Column.fn("count_if", condition);
  }

  /** The covariance of a population. */
  public static Column covar_pop(Column x, Column y) {
    return Column.fn("covar_pop", x, y);
  }

  public static Column covar_pop(String x, String y) {
    return Column.fn("covar_pop", new Column(x), new Column(y));
  }

  /** The covariance of a sample. */
  public static Column covar_samp(Column x, Column y) {
    return Column.fn("covar_samp", x, y);
  }

  public static Column covar_samp(String x, String y) {
    return Column.fn("covar_samp", new Column(x), new Column(y));
  }

  /** The share of rows up to its last peer. */
  public static Column cume_dist() {
    return Column.fn("cume_dist");
  }

  /** The rank, without gaps after ties. */
  public static Column dense_rank() {
    return Column.fn("dense_rank");
  }

  /** Whether it holds in every row. */
  public static Column every(Column condition) {
    return Column.fn("every", condition);
  }

  /** The value in the first row. */
  public static Column first(Column value) {
    return Column.fn("first", value);
  }

  public static Column first(String value) {
    return Column.fn("first", new Column(value));
  }

  public static Column first(Column value, boolean ignoreNulls) {
    return Column.fn("first", value, ignoreNulls);
  }

  public static Column first(String value, boolean ignoreNulls) {
    return Column.fn("first", new Column(value), ignoreNulls);
  }

  /** The value in the first row. */
  public static Column first_value(Column value) {
    return Column.fn("first_value", value);
  }

  public static Column first_value(Column value, Column ignoreNulls) {
    return Column.fn("first_value", value, ignoreNulls);
  }

  /** How much heavier its tails are than a normal distribution's. */
  public static Column kurtosis(Column x) {
    return Column.fn("kurtosis", x);
  }

  public static Column kurtosis(String x) {
    return Column.fn("kurtosis", new Column(x));
  }

  /** The value so many rows earlier. */
  public static Column lag(Column value, int rows) {
    return Column.fn("lag", value, rows);
  }

  public static Column lag(String value, int rows) {
    return Column.fn("lag", new Column(value), rows);
  }

  public static Column lag(Column value, int rows, @Nullable Object otherwise) {
    return Column.fn("lag", value, rows, otherwise);
  }

  public static Column lag(String value, int rows, @Nullable Object otherwise) {
    return Column.fn("lag", new Column(value), rows, otherwise);
  }

  public static Column lag(
      Column value, int rows, @Nullable Object otherwise, boolean ignoreNulls) {
    return Column.fn("lag", value, rows, otherwise, ignoreNulls);
  }

  /** The value in the last row. */
  public static Column last(Column value) {
    return Column.fn("last", value);
  }

  public static Column last(String value) {
    return Column.fn("last", new Column(value));
  }

  public static Column last(Column value, boolean ignoreNulls) {
    return Column.fn("last", value, ignoreNulls);
  }

  public static Column last(String value, boolean ignoreNulls) {
    return Column.fn("last", new Column(value), ignoreNulls);
  }

  /** The value in the last row. */
  public static Column last_value(Column value) {
    return Column.fn("last_value", value);
  }

  public static Column last_value(Column value, Column ignoreNulls) {
    return Column.fn("last_value", value, ignoreNulls);
  }

  /** The value so many rows later. */
  public static Column lead(Column value, int rows) {
    return Column.fn("lead", value, rows);
  }

  public static Column lead(String value, int rows) {
    return Column.fn("lead", new Column(value), rows);
  }

  public static Column lead(Column value, int rows, @Nullable Object otherwise) {
    return Column.fn("lead", value, rows, otherwise);
  }

  public static Column lead(String value, int rows, @Nullable Object otherwise) {
    return Column.fn("lead", new Column(value), rows, otherwise);
  }

  public static Column lead(
      Column value, int rows, @Nullable Object otherwise, boolean ignoreNulls) {
    return Column.fn("lead", value, rows, otherwise, ignoreNulls);
  }

  /** The texts joined. */
  public static Column listagg(Column text) {
    return Column.fn("listagg", text);
  }

  public static Column listagg(Column text, Column separator) {
    return Column.fn("listagg", text, separator);
  }

  /** The greatest value. */
  public static Column max(Column value) {
    return Column.fn("max", value);
  }

  public static Column max(String value) {
    return Column.fn("max", new Column(value));
  }

  /** The value in the row with the greatest key. */
  public static Column max_by(Column value, Column key) {
    return Column.fn("max_by", value, key);
  }

  /** The mean. */
  public static Column mean(Column x) {
    return Column.fn("avg", x);
  }

  public static Column mean(String x) {
    return Column.fn("avg", new Column(x));
  }

  /** The middle value, or the mean of the two in the middle. */
  public static Column median(Column x) {
    return Column.fn("median", x);
  }

  /** The least value. */
  public static Column min(Column value) {
    return Column.fn("min", value);
  }

  public static Column min(String value) {
    return Column.fn("min", new Column(value));
  }

  /** The value in the row with the least key. */
  public static Column min_by(Column value, Column key) {
    return Column.fn("min_by", value, key);
  }

  /** The most frequent value. */
  public static Column mode(Column value) {
    return Column.fn("mode", value);
  }

  public static Column mode(Column value, boolean deterministic) {
    return Column.fn("mode", value, deterministic);
  }

  /** The value in the frame's row number {@code n}. */
  public static Column nth_value(Column value, int n) {
    return Column.fn("nth_value", value, n);
  }

  public static Column nth_value(Column value, int n, boolean ignoreNulls) {
    return Column.fn("nth_value", value, n, ignoreNulls);
  }

  /** In which of so many equal buckets the row falls, from 1. */
  public static Column ntile(int buckets) {
    return Column.fn("ntile", buckets);
  }

  /** The rank, scaled from 0 to 1. */
  public static Column percent_rank() {
    return Column.fn("percent_rank");
  }

  /** The exact percentile for a share from 0 to 1, or for each in an array. */
  public static Column percentile(Column x, Column shares) {
    return Column.fn("percentile", x, shares);
  }

  public static Column percentile(Column x, Column shares, Column frequency) {
    return Column.fn("percentile", x, shares, frequency);
  }

  /** A value whose rank is within 1/accuracy of the share, or one for each in an array. */
  public static Column percentile_approx(Column x, Column shares, Column accuracy) {
    return Column.fn("percentile_approx", x, shares, accuracy);
  }

  /** The product, which Spark has only in Java. */
  public static Column product(Column x) {
    return Column.fn("product", x);
  }

  /** One more than the number of rows before its peers. */
  public static Column rank() {
    return Column.fn("rank");
  }

  /** The mean of {@code x} in the rows that have both. */
  public static Column regr_avgx(Column y, Column x) {
    return Column.fn("regr_avgx", y, x);
  }

  /** The mean of {@code y} in the rows that have both. */
  public static Column regr_avgy(Column y, Column x) {
    return Column.fn("regr_avgy", y, x);
  }

  /** The number of rows that have both. */
  public static Column regr_count(Column y, Column x) {
    return Column.fn("regr_count", y, x);
  }

  /** Where the least-squares line meets the y axis. */
  public static Column regr_intercept(Column y, Column x) {
    return Column.fn("regr_intercept", y, x);
  }

  /** The share of the variance that the line explains. */
  public static Column regr_r2(Column y, Column x) {
    return Column.fn("regr_r2", y, x);
  }

  /** The slope of the least-squares line. */
  public static Column regr_slope(Column y, Column x) {
    return Column.fn("regr_slope", y, x);
  }

  /** The sum of the squared deviations of {@code x}. */
  public static Column regr_sxx(Column y, Column x) {
    return Column.fn("regr_sxx", y, x);
  }

  /** The sum of the products of the deviations. */
  public static Column regr_sxy(Column y, Column x) {
    return Column.fn("regr_sxy", y, x);
  }

  /** The sum of the squared deviations of {@code y}. */
  public static Column regr_syy(Column y, Column x) {
    return Column.fn("regr_syy", y, x);
  }

  /** The row's number, from 1. */
  public static Column row_number() {
    return Column.fn("row_number");
  }

  /** How lopsided the distribution is. */
  public static Column skewness(Column x) {
    return Column.fn("skewness", x);
  }

  public static Column skewness(String x) {
    return Column.fn("skewness", new Column(x));
  }

  /** Whether it holds in some row. */
  public static Column some(Column condition) {
    return Column.fn("some", condition);
  }

  /** The standard deviation of a sample. */
  public static Column std(Column x) {
    return Column.fn("std", x);
  }

  /** The standard deviation of a sample. */
  public static Column stddev(Column x) {
    return Column.fn("stddev", x);
  }

  public static Column stddev(String x) {
    return Column.fn("stddev", new Column(x));
  }

  /** The standard deviation of a population. */
  public static Column stddev_pop(Column x) {
    return Column.fn("stddev_pop", x);
  }

  public static Column stddev_pop(String x) {
    return Column.fn("stddev_pop", new Column(x));
  }

  /** The standard deviation of a sample. */
  public static Column stddev_samp(Column x) {
    return Column.fn("stddev_samp", x);
  }

  public static Column stddev_samp(String x) {
    return Column.fn("stddev_samp", new Column(x));
  }

  /** The texts joined. */
  public static Column string_agg(Column text) {
    return Column.fn("string_agg", text);
  }

  public static Column string_agg(Column text, Column separator) {
    return Column.fn("string_agg", text, separator);
  }

  /** The sum. */
  public static Column sum(Column x) {
    return Column.fn("sum", x);
  }

  public static Column sum(String x) {
    return Column.fn("sum", new Column(x));
  }

  /** The mean, or NULL on overflow. */
  public static Column try_avg(Column x) {
    return Column.fn("try_avg", x);
  }

  /** The sum, or NULL on overflow. */
  public static Column try_sum(Column x) {
    return Column.fn("try_sum", x);
  }

  /** The variance of a population. */
  public static Column var_pop(Column x) {
    return Column.fn("var_pop", x);
  }

  public static Column var_pop(String x) {
    return Column.fn("var_pop", new Column(x));
  }

  /** The variance of a sample. */
  public static Column var_samp(Column x) {
    return Column.fn("var_samp", x);
  }

  public static Column var_samp(String x) {
    return Column.fn("var_samp", new Column(x));
  }

  /** The variance of a sample. */
  public static Column variance(Column x) {
    return Column.fn("variance", x);
  }

  public static Column variance(String x) {
    return Column.fn("variance", new Column(x));
  }

  /** The sum of the distinct values. */
  public static Column sum_distinct(Column x) {
    return Column.distinct("sum", x);
  }

  /** An older name of {@code sum_distinct}. */
  public static Column sumDistinct(Column x) {
    return sum_distinct(x);
  }

  public static Column sumDistinct(String x) {
    return sum_distinct(new Column(x));
  }

  /** The distinct texts joined. */
  public static Column listagg_distinct(Column text) {
    return Column.distinct("listagg", text);
  }

  public static Column listagg_distinct(Column text, Column separator) {
    return Column.distinct("listagg", text, separator);
  }

  /** The distinct texts joined. */
  public static Column string_agg_distinct(Column text) {
    return Column.distinct("string_agg", text);
  }

  public static Column string_agg_distinct(Column text, Column separator) {
    return Column.distinct("string_agg", text, separator);
  }

  /** In a cube or a rollup, 1 where a row totals over the column, and else 0. */
  public static Column grouping(Column column) {
    return Column.fn("grouping", column);
  }

  public static Column grouping(String column) {
    return grouping(new Column(column));
  }

  /** A number with one bit of {@code grouping} for each column. */
  public static Column grouping_id(Column... columns) {
    return variadic("grouping_id", columns);
  }

  public static Column grouping_id(String column, String... others) {
    return grouping_id(Column.named(column, others));
  }
}
