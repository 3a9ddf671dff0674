package dev.kindling.engine.sql.execution;

import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.exchange.BatchRdd;
import dev.kindling.engine.sql.operator.Batches;
import dev.kindling.engine.sql.physical.InnerQuery;
import dev.kindling.engine.sql.physical.PhysicalPlan;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.storage.Persistence;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A query's rows, kept by the executors as batches. */
final class QueryCache implements QueryRun.CachedRows, InnerQuery {
  private final QueryRun run;
  private final double estimatedBytes;

  /** The compressed size of each partition that has been computed. */
  private final Map<Integer, Long> sizes = new ConcurrentHashMap<>();

  private volatile Persistence level;
  private volatile @Nullable Rdd<Batch> kept;

  QueryCache(QueryRun run, Persistence level, double estimatedBytes) {
    this.run = run;
    this.level = level;
    this.estimatedBytes = estimatedBytes;
  }

  @Override
  public String logicalName() {
    return "InMemoryRelation";
  }

  @Override
  public String physicalName() {
    return "InMemoryTableScan";
  }

  @Override
  public long sizeInBytes() {
    Rdd<Batch> rdd = kept;
    return rdd != null && sizes.size() == rdd.partitionCount()
        ? sizes.values().stream().mapToLong(Long::longValue).sum()
        : (long) estimatedBytes;
  }

  @Override
  public int columnCount() {
    return run.plan().output().size();
  }

  @Override
  public Rdd<Batch> read(Call call, int[] columns) {
    Rdd<Batch> rows = rows(call);
    return BatchRdd.over(
        call,
        rows,
        (partition, task) ->
            Batches.map(task.read(rows, partition), batch -> batch.project(columns)));
  }

  @Override
  public synchronized void drop() {
    level = Persistence.NONE;
    Optional.ofNullable(kept).ifPresent(rdd -> rdd.persist(level));
  }

  @Override
  public String heading() {
    return logicalName()
        + " "
        + run.plan().output()
        + ", StorageLevel("
        + level.description()
        + ")";
  }

  @Override
  public PhysicalPlan plan() {
    return run.plan();
  }

  @Override
  public void prepare(Call action) {
    rows(action);
  }

  private synchronized Rdd<Batch> rows(Call call) {
    Rdd<Batch> rdd = kept;
    if (rdd == null) {
      Rdd<Batch> computed = run.toRdd(call, true);
      rdd =
          BatchRdd.over(
              call.renamed(logicalName()),
              computed,
              (partition, task) -> measured(task.read(computed, partition), partition));
      rdd.persist(level);
      kept = rdd;
    }
    return rdd;
  }

  private Iterator<Batch> measured(Iterator<Batch> batches, int partition) {
    var bytes = new AtomicLong();
    return Batches.followedBy(
        Batches.map(
            batches,
            batch -> {
              bytes.addAndGet(batch.wireBytes());
              return batch.compact();
            }),
        () -> sizes.put(partition, bytes.get()));
  }
}
