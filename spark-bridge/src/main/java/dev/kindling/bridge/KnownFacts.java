package dev.kindling.bridge;

import dev.kindling.api.engine.RddFacts;
import java.lang.reflect.Field;
import java.util.Optional;
import org.apache.spark.Partition;
import org.apache.spark.Partitioner;
import org.apache.spark.rdd.CoalescedRDD;
import org.apache.spark.rdd.MapPartitionsRDD;
import org.apache.spark.rdd.ParallelCollectionRDD;
import org.apache.spark.rdd.RDD;
import org.apache.spark.rdd.UnionRDD;
import org.apache.spark.storage.StorageLevel;
import scala.jdk.javaapi.CollectionConverters;
import scala.jdk.javaapi.OptionConverters;

/**
 * Reads an RDD's facts without {@code getNumPartitions}. That lists files, may run a job, and fixes
 * the partitions for good, so that to look at a variable would change what later cells compute.
 */
final class KnownFacts {
  private KnownFacts() {}

  static RddFacts of(RDD<?> rdd) {
    return new RddFacts(
        partitionsOf(rdd).stream().mapToInt(Integer::intValue).findFirst(),
        OptionConverters.toJava(rdd.partitioner()).map(placer -> placer.getClass().getSimpleName()),
        Optional.of(rdd.getStorageLevel())
            .filter(StorageLevel::isValid)
            .map(StorageLevel::description));
  }

  private static Optional<Integer> partitionsOf(RDD<?> rdd) {
    return field(rdd, RDD.class, "partitions_", Partition[].class)
        .map(settled -> settled.length)
        .or(() -> OptionConverters.toJava(rdd.partitioner()).map(Partitioner::numPartitions))
        .or(() -> derived(rdd));
  }

  private static Optional<Integer> derived(RDD<?> rdd) {
    return switch (rdd) {
      case ParallelCollectionRDD<?> _ ->
          field(rdd, ParallelCollectionRDD.class, "numSlices", Integer.class);
      case MapPartitionsRDD<?, ?> mapped when mapped.prev() != null -> partitionsOf(mapped.prev());
      case CoalescedRDD<?> merged when merged.prev() != null ->
          field(rdd, CoalescedRDD.class, "maxPartitions", Integer.class)
              .flatMap(most -> partitionsOf(merged.prev()).map(count -> Math.min(most, count)));
      case UnionRDD<?> union when union.rdds() != null ->
          CollectionConverters.asJava(union.rdds()).stream()
              .map(KnownFacts::partitionsOf)
              .reduce(
                  Optional.of(0), (sum, part) -> sum.flatMap(so -> part.map(more -> so + more)));
      default -> Optional.empty();
    };
  }

  /** Scala may put a prefix on a private field's name. A Spark without the field tells nothing. */
  private static <T> Optional<T> field(RDD<?> rdd, Class<?> owner, String name, Class<T> type) {
    for (Field field : owner.getDeclaredFields()) {
      if (field.getName().endsWith(name) && field.trySetAccessible()) {
        try {
          return Optional.ofNullable(field.get(rdd)).filter(type::isInstance).map(type::cast);
        } catch (IllegalAccessException e) {
          throw new IllegalStateException(e);
        }
      }
    }
    return Optional.empty();
  }
}
