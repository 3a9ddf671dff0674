package dev.kindling.lib;

import dev.kindling.api.cell.ValueText;
import dev.kindling.api.cell.VariableScope;
import dev.kindling.visualizers.picture.PartitionsPicture;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;

/**
 * What an RDD's partitions hold, found with one job.
 *
 * @param records each partition's records as text if they are few, and otherwise empty
 */
record Census(List<Long> sizes, List<List<String>> records) {
  /** A partition that alone has too many records sends none. */
  private record Count(long size, List<String> records) implements Serializable {}

  static Census of(JavaRDD<?> rdd, int maxRecords) {
    VariableScope scope = VariableScope.captureForPrinting();
    List<Count> counts =
        rdd.mapPartitions(partition -> List.of(count(partition, maxRecords, scope)).iterator())
            .collect();
    List<Long> sizes = counts.stream().map(Count::size).toList();
    boolean few = sizes.stream().mapToLong(Long::longValue).sum() <= maxRecords;
    return new Census(sizes, few ? counts.stream().map(Count::records).toList() : List.of());
  }

  private static Count count(Iterator<?> partition, int maxRecords, @Nullable VariableScope scope) {
    List<String> texts = new ArrayList<>();
    long size = 0;
    while (partition.hasNext()) {
      Object record = partition.next();
      if (++size <= maxRecords) {
        texts.add(cut(textOf(record, scope)));
      }
    }
    return new Count(size, size <= maxRecords ? texts : List.of());
  }

  private static String textOf(Object record, @Nullable VariableScope scope) {
    VariableScope outer = VariableScope.enter(scope);
    try {
      return ValueText.of(record);
    } finally {
      VariableScope.exit(outer);
    }
  }

  private static String cut(String text) {
    int max = PartitionsPicture.MAX_RECORD_LENGTH;
    return text.codePoints().limit(max + 1L).count() <= max
        ? text
        : text.substring(0, text.offsetByCodePoints(0, max - 1)) + "…";
  }
}
