package dev.kindling.engine.kinds;

import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.PartitionCounts;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.engine.serial.Block;
import dev.kindling.engine.serial.Copies;
import dev.kindling.engine.serial.ObjectBlock;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToIntFunction;

/** A list on the driver, cut into slices of nearly equal length. */
public final class CollectionRdd<T> extends Rdd<T> {
  private final List<T> records;
  private final int slices;

  public CollectionRdd(Call call, List<T> records, int slices) {
    super(call);
    this.records = new ArrayList<>(records);
    this.slices = slices;
  }

  /** Where a slice starts, when so many items are cut into so many slices. */
  static int sliceStart(int slice, int items, int slices) {
    return (int) ((long) slice * items / slices);
  }

  @Override
  public String kind() {
    return "ParallelCollectionRDD";
  }

  @Override
  protected List<Dependency> dependencies() {
    return List.of();
  }

  @Override
  public int previewPartitions(ToIntFunction<Rdd<?>> parentCounts) {
    return Math.clamp(slices, 0, PartitionCounts.MAX);
  }

  @Override
  protected int settlePartitions() {
    PartitionCounts.requirePositive(slices);
    return slices;
  }

  @Override
  public Iterator<T> compute(int partition, TaskScope task) {
    int start = sliceStart(partition, records.size(), slices);
    int end = sliceStart(partition + 1, records.size(), slices);
    Block<T> slice = ObjectBlock.of(Copies.ofAll(records.subList(start, end)));
    task.addInput(slice.volume());
    return slice.records();
  }

  /** How many records it holds. */
  public int size() {
    return records.size();
  }
}
