package dev.kindling.engine.sql.exchange;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.profile.event.Volume;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToIntFunction;

/** An RDD of batches, none of them empty. Tasks share its body, and copy only the user's code. */
public final class BatchRdd extends Rdd<Batch> {
  private final int partitions;
  private final List<Dependency> dependencies;
  private final List<Object> userCode;
  private final Body body;

  /** Computes a partition. */
  @FunctionalInterface
  public interface Body {
    Iterator<Batch> compute(int partition, TaskScope task) throws Exception;
  }

  public BatchRdd(
      Call call, int partitions, List<Dependency> dependencies, List<Object> userCode, Body body) {
    userCode.forEach(call.driver()::checkSerializable);
    super(call);
    this.partitions = partitions;
    this.dependencies = dependencies;
    this.userCode = userCode;
    this.body = body;
    inBulk();
  }

  @Override
  public String kind() {
    return dependencies.stream().anyMatch(Shuffle.class::isInstance)
        ? "ShuffledRowRDD"
        : "MapPartitionsRDD";
  }

  @Override
  protected List<Dependency> dependencies() {
    return dependencies;
  }

  @Override
  public int previewPartitions(ToIntFunction<Rdd<?>> parentCounts) {
    return partitions;
  }

  @Override
  public List<Object> shipped() {
    return userCode;
  }

  @Override
  public Iterator<Batch> compute(int partition, TaskScope task) throws Exception {
    Iterator<Batch> batches = body.compute(partition, task);
    return dependencies.isEmpty() ? Records.map(batches, batch -> takenIn(batch, task)) : batches;
  }

  private static Batch takenIn(Batch batch, TaskScope task) {
    task.addInput(new Volume(batch.size(), 0, false));
    return batch;
  }

  /** One that has a partition for each of its parent's, and runs none of the user's code. */
  public static Rdd<Batch> over(Call call, Rdd<Batch> parent, Body body) {
    return new BatchRdd(
        call,
        parent.partitionCount(),
        List.of(Dependency.Narrow.oneToOne(parent)),
        List.of(),
        body);
  }
}
