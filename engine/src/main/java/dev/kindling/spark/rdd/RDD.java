package dev.kindling.spark.rdd;

import dev.kindling.engine.checkpoint.FileCheckpoint;
import dev.kindling.engine.checkpoint.LocalCheckpoint;
import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.ops.Actions;
import dev.kindling.engine.ops.NarrowOps;
import dev.kindling.engine.ops.WideOps;
import dev.kindling.engine.rdd.DebugString;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.storage.Persistence;
import dev.kindling.spark.ActiveCluster;
import dev.kindling.spark.Partition;
import dev.kindling.spark.SparkContext;
import dev.kindling.spark.SparkException;
import dev.kindling.spark.SparkUnsupportedOperationException;
import dev.kindling.spark.api.java.JavaRDD;
import dev.kindling.spark.storage.StorageLevel;
import java.io.Serializable;
import java.nio.file.Path;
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

  public JavaRDD<T> toJavaRDD() {
    return JavaRDD.of(this);
  }

  /** Action: the number of records. */
  public long count() {
    return action("count").count();
  }

  public String toDebugString() {
    return DebugString.of(lineage());
  }

  public StorageLevel getStorageLevel() {
    return StorageLevel.of(lineage().persistence());
  }

  /**
   * Keeps partitions once they are computed. A level cannot be changed without {@link #unpersist}.
   */
  public RDD<T> persist(StorageLevel level) {
    Persistence present = lineage().persistence();
    if (isLocallyCheckpointed()) {
      lineage().persist(LocalCheckpoint.levelFor(level.persistence()));
    } else if (present.equals(Persistence.NONE) || present.equals(level.persistence())) {
      lineage().persist(level.persistence());
    } else {
      throw new SparkUnsupportedOperationException(
          "Cannot change the storage level of an RDD that has one. Call unpersist() first.");
    }
    context.notePersisted(lineage);
    return this;
  }

  /**
   * After its first job, a second one saves it in the context's checkpoint folder, and its lineage
   * is dropped. Cache it too, or that job computes it again.
   */
  public void checkpoint() {
    Path folder = context().checkpointFolder();
    if (folder == null) {
      throw Unchecked.rethrow(
          new SparkException(
              "Checkpoint directory has not been set in the SparkContext. Call sc.setCheckpointDir"
                  + " first."));
    }
    if (lineage().checkpoint().isEmpty()) {
      lineage().markForCheckpoint(new FileCheckpoint<>(folder));
    }
  }

  /**
   * After its first job it stays cached and its lineage is dropped, so a lost executor loses it.
   */
  public RDD<T> localCheckpoint() {
    if (!isCheckpointed()) {
      lineage().persist(LocalCheckpoint.levelFor(lineage().persistence()));
      lineage().markForCheckpoint(new LocalCheckpoint<>());
      context.notePersisted(lineage);
    }
    return this;
  }

  public boolean isCheckpointed() {
    return lineage().saved() != null;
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

  private boolean isLocallyCheckpointed() {
    return lineage().checkpoint().filter(LocalCheckpoint.class::isInstance).isPresent();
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
