package dev.kindling.lib;

import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;

/** The two calls that are compared. Those of a Dataset deal rows out in their own way. */
record Moves(Move repartition, Move coalesce) {
  static final Moves OF_RDDS = new Moves(JavaRDD::repartition, JavaRDD::coalesce);

  /** Brings tags into another number of partitions. */
  interface Move {
    JavaRDD<Long> apply(JavaRDD<Long> tags, int partitions);
  }

  static Moves ofDatasets(SparkSession spark) {
    return new Moves(
        (tags, partitions) ->
            spark.createDataset(tags.rdd(), Encoders.LONG()).repartition(partitions).javaRDD(),
        (tags, partitions) ->
            spark.createDataset(tags.rdd(), Encoders.LONG()).coalesce(partitions).javaRDD());
  }
}
