package dev.kindling.lib;

import dev.kindling.api.cell.ValueText;
import dev.kindling.api.cell.VariableScope;
import dev.kindling.visualizers.picture.PartitionsPicture;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * What an RDD's partitions hold, found with one job. Executors load this class, and lack those of
 * pictures and trails, so none of its methods may name one.
 *
 * @param records each partition's records as text if they are few, and otherwise empty
 */
record Census(List<Long> sizes, List<List<String>> records) {
  static Census of(JavaRDD<?> rdd, int maxRecords) {
    VariableScope scope = VariableScope.captureForPrinting();
    List<Tuple2<Long, String[]>> counts =
        rdd.mapPartitions(partition -> List.of(count(partition, maxRecords, scope)).iterator())
            .collect();
    List<Long> sizes = counts.stream().map(Tuple2::_1).toList();
    boolean few = sizes.stream().mapToLong(Long::longValue).sum() <= maxRecords;
    return new Census(
        sizes, few ? counts.stream().map(count -> List.of(count._2())).toList() : List.of());
  }

  /** The size, and the records unless they are too many. Spark's Kryo could not write a record. */
  private static Tuple2<Long, String[]> count(
      Iterator<?> partition, int maxRecords, @Nullable VariableScope scope) {
    List<String> texts = new ArrayList<>();
    long size = 0;
    while (partition.hasNext()) {
      Object record = partition.next();
      if (++size <= maxRecords) {
        texts.add(cut(textOf(record, scope)));
      }
    }
    return new Tuple2<>(size, size <= maxRecords ? texts.toArray(String[]::new) : new String[0]);
  }

  static String textOf(Object record, @Nullable VariableScope scope) {
    VariableScope outer = VariableScope.enter(scope);
    try {
      return ValueText.of(record);
    } finally {
      VariableScope.exit(outer);
    }
  }

  static String cut(String text) {
    int max = PartitionsPicture.MAX_RECORD_LENGTH;
    return text.codePoints().limit(max + 1L).count() <= max
        ? text
        : text.substring(0, text.offsetByCodePoints(0, max - 1)) + "…";
  }
}
