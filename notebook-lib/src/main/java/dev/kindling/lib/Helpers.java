package dev.kindling.lib;

import dev.kindling.api.cell.CellHost;
import dev.kindling.api.cell.CellHosts;
import dev.kindling.visualizers.picture.PartitionsPicture;
import dev.kindling.visualizers.picture.Picture;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;

/**
 * What every cell can call without an import. Each helper runs jobs, and shows and returns a
 * picture. Executors lack the pictures' classes, so no function for a task may be written here.
 */
public final class Helpers {
  private Helpers() {}

  /** Shows how many records each partition has, and the records themselves if they are few. */
  public static Picture partitions(JavaRDD<?> rdd) {
    CellHost host = CellHosts.current();
    Census census = host.measure(() -> Census.of(rdd, PartitionsPicture.MAX_RECORDS)).value();
    var picture = new PartitionsPicture(census.sizes(), census.records());
    host.display(picture);
    return picture;
  }

  /** Shows how many pairs each partition has, and the pairs themselves if they are few. */
  public static Picture partitions(JavaPairRDD<?, ?> rdd) {
    return partitions(Tracing.records(rdd));
  }

  /** Runs both {@code repartition(n)} and {@code coalesce(n)}, and shows where the records go. */
  public static Picture repartitionVsCoalesce(JavaRDD<?> rdd, int n) {
    CellHost host = CellHosts.current();
    var comparison = new RepartitionComparison(rdd, host);
    Picture picture = comparison.at(n);
    host.display(picture, comparison::at);
    return picture;
  }

  /** Runs both {@code repartition(n)} and {@code coalesce(n)}, and shows where the pairs go. */
  public static Picture repartitionVsCoalesce(JavaPairRDD<?, ?> rdd, int n) {
    return repartitionVsCoalesce(Tracing.records(rdd), n);
  }
}
