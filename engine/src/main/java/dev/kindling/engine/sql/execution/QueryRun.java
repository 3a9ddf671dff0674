package dev.kindling.engine.sql.execution;

import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Source;
import dev.kindling.engine.sql.settings.SqlSettings;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.storage.Persistence;
import java.time.Instant;
import java.util.List;

/**
 * The execution of one optimized plan. As on Spark, a Dataset keeps its own, so a second action
 * reuses the shuffles of the first, and {@link #explain} then shows the final adaptive plan.
 * Failures that have a condition arrive as {@link QueryException}s, and are not retried.
 */
public final class QueryRun {
  /** Plans it, and runs nothing. The parallelism is the context's default. */
  public QueryRun(Plan optimized, SqlSettings settings, int parallelism, Instant start) {}

  /** All rows, in order. */
  public List<Batch> collect(Call action) {
    throw new UnsupportedOperationException();
  }

  /** The rows as an RDD. With adaptive execution, the stages before the last run now. */
  public Rdd<Batch> toRdd(Call call) {
    throw new UnsupportedOperationException();
  }

  /** The physical plan without a heading, in the plain layout or the formatted one. */
  public String explain(boolean formatted) {
    throw new UnsupportedOperationException();
  }

  /** Its rows as a source that computes each partition once, when it is first read. */
  public CachedRows cached(Persistence level) {
    throw new UnsupportedOperationException();
  }

  /** A query's cached rows. */
  public interface CachedRows extends Source {
    /** Frees the blocks. Whoever still reads it computes the rows again. */
    void drop();
  }
}
