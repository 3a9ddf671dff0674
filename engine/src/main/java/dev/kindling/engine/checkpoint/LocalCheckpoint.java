package dev.kindling.engine.checkpoint;

import dev.kindling.engine.data.Refusal;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Checkpoint;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.storage.Persistence;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Keeps an RDD in the executors' caches only. It is quick, and lost with an executor. */
public record LocalCheckpoint<T>() implements Checkpoint<T> {
  /** The level that it needs: the RDD's own, with a disk so that eviction loses nothing. */
  public static Persistence levelFor(Persistence own) {
    return own.keeps()
        ? new Persistence(true, own.memory(), false, own.objects(), own.replicas())
        : new Persistence(true, true, false, true, 1);
  }

  @Override
  public Rdd<T> save(Rdd<T> rdd, Call action) {
    int[] missing =
        IntStream.range(0, rdd.partitionCount()).filter(part -> !rdd.isCached(part)).toArray();
    if (missing.length > 0) {
      action.driver().run(action, rdd, missing, (_, _) -> List.of());
    }
    int id = rdd.id();
    return new SavedRdd<>(
        action.renamed("localCheckpoint"),
        "LocalCheckpointRDD",
        rdd.partitionCount(),
        (partition, _) -> {
          throw lost(id, partition);
        });
  }

  @Override
  public Optional<String> location(Rdd<T> rdd) {
    return Optional.empty();
  }

  private static Refusal lost(int rddId, int partition) {
    return new Refusal(
        "Checkpoint block rdd_"
            + rddId
            + "_"
            + partition
            + " not found: its executor is gone, or the RDD was unpersisted. localCheckpoint cut"
            + " the lineage, so it cannot be computed again. Use checkpoint, which keeps files.");
  }
}
