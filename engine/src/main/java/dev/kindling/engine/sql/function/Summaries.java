package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.plan.Accumulator;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Vector;
import dev.kindling.engine.sql.vector.VectorBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An aggregate with a {@link Summary} for each group. */
final class Summaries<S extends Summary<S>> implements Accumulator {
  private final SqlType type;
  private final Supplier<S> empty;
  private final Function<S, @Nullable Object> result;
  private final Args args;
  private final List<S> summaries = new ArrayList<>();
  private long bytes;

  Summaries(SqlType type, Supplier<S> empty, Function<S, @Nullable Object> result, Args args) {
    this.type = type;
    this.empty = empty;
    this.result = result;
    this.args = args;
  }

  @Override
  public void ensureGroups(int count) {
    while (summaries.size() < count) {
      summaries.add(empty.get());
      bytes += summaries.getLast().bytes();
    }
  }

  @Override
  public void add(int[] groups, Batch arguments) {
    args.read(arguments);
    for (int row = 0; row < arguments.size(); row++) {
      S summary = summaries.get(groups[row]);
      bytes -= summary.bytes();
      summary.add(args.at(row));
      bytes += summary.bytes();
    }
  }

  @Override
  @SuppressWarnings("unchecked")
  public void merge(int[] groups, Batch states) {
    for (int row = 0; row < states.size(); row++) {
      S summary = summaries.get(groups[row]);
      bytes -= summary.bytes();
      summary.merge((S) Objects.requireNonNull(states.column(0).get(row)));
      bytes += summary.bytes();
    }
  }

  @Override
  public Batch states(int from, int to) {
    return Batch.of(to - from, Vector.of(Atomic.OBJECT, summaries.subList(from, to)));
  }

  @Override
  public Vector results(int from, int to) {
    var results = new VectorBuilder(type, to - from);
    for (S summary : summaries.subList(from, to)) {
      results.add(result.apply(summary));
    }
    return results.build();
  }

  @Override
  public long bytes() {
    return bytes;
  }
}
