package dev.kindling.lib;

import dev.kindling.visualizers.picture.RepartitionPicture;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/**
 * The task side of following records from one partitioning to another. Neither repartition nor
 * coalesce looks at a record, so each is replaced by a tag that says where it started.
 */
final class Tracing {
  private Tracing() {}

  /**
   * What arrived in one partition.
   *
   * @param byLane how many records came from each lane of partitions
   * @param tags every record's tag, if those were asked for
   */
  record Arrivals(List<Long> byLane, List<Long> tags) {}

  static int partitionOf(long tag) {
    return (int) (tag >>> Integer.SIZE);
  }

  static int positionOf(long tag) {
    return (int) tag;
  }

  static JavaRDD<?> records(JavaPairRDD<?, ?> rdd) {
    return rdd.map(pair -> pair);
  }

  static JavaRDD<Long> tag(JavaRDD<?> rdd) {
    return rdd.mapPartitionsWithIndex(Tracing::tags, false);
  }

  /** Runs the job. {@code laneOf} has an entry for each partition that the tags started in. */
  static List<Arrivals> arrivals(JavaRDD<Long> moved, int[] laneOf, boolean keepTags) {
    return moved
        .mapPartitions(tags -> List.of(gather(tags, laneOf, keepTags)).iterator())
        .collect()
        .stream()
        .map(sent -> new Arrivals(listOf(sent._1()), listOf(sent._2())))
        .toList();
  }

  private static List<Long> listOf(long[] numbers) {
    return Arrays.stream(numbers).boxed().toList();
  }

  private static Iterator<Long> tags(int partition, Iterator<?> records) {
    return new Iterator<>() {
      private int position;

      @Override
      public boolean hasNext() {
        return records.hasNext();
      }

      @Override
      public Long next() {
        records.next();
        return (long) partition << Integer.SIZE | Integer.toUnsignedLong(position++);
      }
    };
  }

  /** Tuples and arrays, since Spark's Kryo cannot write a record. */
  private static Tuple2<long[], long[]> gather(
      Iterator<Long> tags, int[] laneOf, boolean keepTags) {
    long[] byLane = new long[RepartitionPicture.MAX_LANES];
    LongStream.Builder kept = LongStream.builder();
    tags.forEachRemaining(
        tag -> {
          byLane[laneOf[partitionOf(tag)]]++;
          if (keepTags) {
            kept.add(tag);
          }
        });
    return new Tuple2<>(byLane, kept.build().toArray());
  }
}
