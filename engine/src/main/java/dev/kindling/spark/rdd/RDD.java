package dev.kindling.spark.rdd;

import dev.kindling.engine.ops.Actions;
import dev.kindling.engine.ops.NarrowOps;
import dev.kindling.engine.ops.WideOps;
import dev.kindling.engine.rdd.DebugString;
import dev.kindling.engine.rdd.Persistence;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.spark.ActiveCluster;
import dev.kindling.spark.Partition;
import dev.kindling.spark.SparkContext;
import dev.kindling.spark.SparkUnsupportedOperationException;
import dev.kindling.spark.storage.StorageLevel;
import java.io.Serializable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code JavaRDD.rdd()} gives: an RDD of the engine, in a context. Besides a few of Spark's
 * methods, it has those through which the Java API reaches the engine.
 */
public abstract class RDD<T> implements Serializable {
  private static final long serialVersionUID = 1;

  /** A copy in a task has neither. It can be made, as on Spark, but fails when it is used. */
  private final transient SparkContext context;

  private final transient Rdd<T> lineage;

  private RDD(SparkContext context, Rdd<T> lineage) {
    this.context = context;
    this.lineage = lineage;
  }

  /** Puts an RDD of the engine into a context. Not part of Spark's API. */
  public static <T> RDD<T> of(SparkContext context, Rdd<T> lineage) {
    return new Embedded<>(context, lineage);
  }

  public SparkContext context() {
    ActiveCluster.requireDriver();
    return context;
  }

  public int id() {
    return lineage().id();
  }

  public @Nullable String name() {
    return lineage().name();
  }

  public RDD<T> setName(String name) {
    lineage().setName(name);
    return this;
  }

  public final int getNumPartitions() {
    return lineage().partitionCount();
  }

  public final Partition[] partitions() {
    return IntStream.range(0, getNumPartitions()).mapToObj(Numbered::new).toArray(Partition[]::new);
  }

  /** Action: the number of records. */
  public long count() {
    return action("count").count();
  }

  public String toDebugString() {
    return DebugString.of(lineage());
  }

  public StorageLevel getStorageLevel() {
    return switch (lineage().persistence()) {
      case NONE -> StorageLevel.NONE();
      case OBJECTS -> StorageLevel.MEMORY_ONLY();
      case BYTES -> StorageLevel.MEMORY_ONLY_SER();
    };
  }

  /**
   * Keeps partitions once they are computed. A level cannot be changed without {@link #unpersist}.
   */
  public RDD<T> persist(StorageLevel level) {
    if (lineage().persistence() != Persistence.NONE && !level.equals(getStorageLevel())) {
      throw new SparkUnsupportedOperationException(
          "Cannot change the storage level of an RDD that has one. Call unpersist() first.");
    }
    lineage().persist(persistenceOf(level));
    return this;
  }

  /** Drops the cached partitions, always at once. */
  public RDD<T> unpersist(boolean blocking) {
    lineage().persist(Persistence.NONE);
    return this;
  }

  /** The engine's RDD. Not part of Spark's API. */
  public Rdd<T> lineage() {
    ActiveCluster.requireDriver();
    return lineage;
  }

  /** Starts the narrow transformation with this name. Not part of Spark's API. */
  public NarrowOps<T> narrow(String name) {
    return new NarrowOps<>(context().beginCall(name), lineage);
  }

  /** Starts the wide transformation with this name. Not part of Spark's API. */
  public WideOps<T> wide(String name) {
    return new WideOps<>(context().beginCall(name), lineage);
  }

  /** Starts the action with this name. Not part of Spark's API. */
  public Actions<T> action(String name) {
    return new Actions<>(context().beginCall(name), lineage);
  }

  @Override
  public String toString() {
    return lineage().toString();
  }

  private static Persistence persistenceOf(StorageLevel level) {
    if (level.useDisk() || level.replication() > 1) {
      throw new UnsupportedOperationException(
          "The embedded engine has no storage level \""
              + level.description()
              + "\". Use MEMORY_ONLY or MEMORY_ONLY_SER, or the Spark engine.");
    }
    if (!level.useMemory()) {
      return Persistence.NONE;
    }
    return level.deserialized() ? Persistence.OBJECTS : Persistence.BYTES;
  }

  private record Numbered(int index) implements Partition {}

  /** The class above is abstract only because Spark's is. */
  private static final class Embedded<T> extends RDD<T> {
    private static final long serialVersionUID = 1;

    Embedded(SparkContext context, Rdd<T> lineage) {
      super(context, lineage);
    }
  }
}
