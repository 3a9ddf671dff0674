package dev.kindling.lib;

import dev.kindling.api.cell.CellHost;
import dev.kindling.api.cell.CellHosts;
import dev.kindling.lib.load.Loaded;
import dev.kindling.lib.load.Loader;
import dev.kindling.visualizers.charting.Charts;
import dev.kindling.visualizers.picture.NotePicture;
import dev.kindling.visualizers.picture.PartitionsPicture;
import dev.kindling.visualizers.picture.Picture;
import dev.kindling.visualizers.picture.TrailPicture;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaDoubleRDD;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaRDDLike;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * What every cell can call without an import. Each helper shows a picture. Executors lack the
 * pictures' classes, so no function for a task may be written here.
 */
public final class Helpers {
  private Helpers() {}

  /** Shows how many records each partition has, and the records themselves if they are few. */
  public static Picture partitions(JavaRDD<?> rdd) {
    return partitions(rdd, rdd);
  }

  /** Shows how many pairs each partition has, and the pairs themselves if they are few. */
  public static Picture partitions(JavaPairRDD<?, ?> rdd) {
    return partitions(rdd, Tracing.records(rdd));
  }

  /** Shows how many numbers each partition has, and the numbers themselves if they are few. */
  public static Picture partitions(JavaDoubleRDD rdd) {
    return partitions(rdd, rdd.rdd().toJavaRDD());
  }

  /** Shows how many rows each partition has, and the rows themselves if they are few. */
  public static Picture partitions(Dataset<?> dataset) {
    JavaRDD<?> rows = rowsOf(dataset);
    return partitions(rows, rows);
  }

  /**
   * Reads a file, a folder or a glob as it was saved, and shows a note on how.
   *
   * @param options names and values in turn, such as {@code "dateFormat", "d/M/yyyy"}
   */
  public static Dataset<Row> load(String path, Object... options) {
    if (options.length % 2 != 0) {
      throw new IllegalArgumentException(
          "The option "
              + options[options.length - 1]
              + " has no value. Give names and values in turn.");
    }
    Map<String, Object> named = new LinkedHashMap<>();
    for (int i = 0; i < options.length; i += 2) {
      named.put(String.valueOf(options[i]), options[i + 1]);
    }
    return load(path, named);
  }

  /** Reads a file, a folder or a glob with these options, and shows a note on how. */
  public static Dataset<Row> load(String path, Map<String, ?> options) {
    CellHost host = CellHosts.current();
    SparkSession spark = SparkSession.builder().getOrCreate();
    Loaded loaded = host.measure(() -> Loader.load(spark, path, options)).value();
    host.display(new NotePicture(loaded.summary(), loaded.remarks(), loaded.code()));
    return loaded.rows();
  }

  /** Shows the rows in a table, which runs the query for each page and each order. */
  public static void display(Dataset<?> dataset) {
    CellHosts.current().displayRows(dataset);
  }

  /**
   * Shows a chart of all the rows, such as {@code chart(df, "bar", "city", "sales", "cost")}. What
   * is left out of the call is guessed.
   *
   * @param choices "bar", "line", "scatter" or "histogram"; then the x column, or "#" for the row's
   *     number; then the columns of numbers to draw. One column of numbers alone is the one to
   *     draw.
   */
  public static Picture chart(Dataset<?> dataset, String... choices) {
    CellHost host = CellHosts.current();
    var picture = (Picture) host.measure(() -> host.chartOf(dataset, List.of(choices))).value();
    host.display(picture);
    return picture;
  }

  /**
   * Shows a chart of an RDD of numbers, pairs, Rows or Java records, such as {@code chart(counts,
   * "bar")}. A number is in the column "value", and a pair in "key" and "value".
   *
   * @param choices "bar", "line", "scatter" or "histogram", and then columns, as for a Dataset
   */
  public static Picture chart(JavaRDDLike<?, ?> rdd, String... choices) {
    return chart(CellHosts.current().measure(() -> Tabulation.of(rdd)).value(), choices);
  }

  /**
   * Shows a chart of a map, such as {@code chart(words.countByValue())}. Its columns are "key" and
   * "value".
   *
   * @param choices "bar", "line", "scatter" or "histogram", and then columns, as for a Dataset
   */
  public static Picture chart(Map<?, ?> map, String... choices) {
    return chart(map.entrySet(), choices);
  }

  /**
   * Shows a chart of numbers, pairs, Rows or Java records, such as {@code chart(List.of(3, 1, 4),
   * "line")}.
   *
   * @param choices "bar", "line", "scatter" or "histogram", and then columns, as for a Dataset
   */
  public static Picture chart(Collection<?> records, String... choices) {
    Picture picture = Charts.of(Tabulation.of(records), List.of(choices));
    CellHosts.current().display(picture);
    return picture;
  }

  /** Shows the schema, and the plans from the parsed to the physical one. It runs no job. */
  public static Picture plan(Dataset<?> dataset) {
    CellHost host = CellHosts.current();
    var picture = (Picture) host.planOf(dataset);
    host.display(picture);
    return picture;
  }

  /** Adaptive execution runs all stages but the last for this. */
  private static JavaRDD<?> rowsOf(Dataset<?> dataset) {
    return CellHosts.current().measure(dataset::javaRDD).value();
  }

  private static Picture partitions(Object rdd, JavaRDD<?> records) {
    CellHost host = CellHosts.current();
    Census census = host.measure(() -> Census.of(records, PartitionsPicture.MAX_RECORDS)).value();
    var picture = new PartitionsPicture(census.sizes(), census.records());
    if (picture.showsRecords()) {
      var shown = new ShownRecords(census, host.follower(rdd));
      host.display(picture, place -> new TrailPicture(shown.follow(place)));
    } else {
      host.display(picture);
    }
    return picture;
  }

  /** Shows which inputs made this record of the RDD, and which way they came. */
  public static <T> Picture follow(JavaRDDLike<T, ?> rdd, T record) {
    CellHost host = CellHosts.current();
    var picture = new TrailPicture(host.follower(rdd).follow(record));
    host.display(picture);
    return picture;
  }

  /** Runs both {@code repartition(n)} and {@code coalesce(n)}, and shows where the records go. */
  public static Picture repartitionVsCoalesce(JavaRDD<?> rdd, int n) {
    return compare(rdd, Moves.OF_RDDS, n);
  }

  /**
   * Runs a Dataset's {@code repartition(n)} and {@code coalesce(n)}, and shows where the rows go.
   */
  public static Picture repartitionVsCoalesce(Dataset<?> dataset, int n) {
    return compare(rowsOf(dataset), Moves.ofDatasets(dataset.sparkSession()), n);
  }

  private static Picture compare(JavaRDD<?> rdd, Moves moves, int n) {
    CellHost host = CellHosts.current();
    var comparison = new RepartitionComparison(rdd, moves, host);
    Picture picture = comparison.at(n);
    host.display(picture, comparison::at);
    return picture;
  }

  /** Runs both {@code repartition(n)} and {@code coalesce(n)}, and shows where the pairs go. */
  public static Picture repartitionVsCoalesce(JavaPairRDD<?, ?> rdd, int n) {
    return repartitionVsCoalesce(Tracing.records(rdd), n);
  }
}
