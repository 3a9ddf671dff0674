package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Evaluator;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprCompiler;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.LongVector;
import dev.kindling.engine.sql.vector.Values;
import dev.kindling.engine.sql.vector.Vector;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** IN, with a list of candidates. */
final class Membership implements Evaluator {
  private final Evaluator value;
  private final Set<@Nullable Object> keys = new HashSet<>();
  private final long[] sortedLongs;
  private final boolean hasNull;

  private Membership(Evaluator value, Vector candidates) {
    this.value = value;
    int[] present =
        IntStream.range(0, candidates.size()).filter(row -> !candidates.isNull(row)).toArray();
    hasNull = present.length < candidates.size();
    sortedLongs =
        candidates.take(present) instanceof LongVector longs ? longs.values() : new long[0];
    Arrays.sort(sortedLongs);
    for (int row : present) {
      keys.add(Values.key(candidates.get(row)));
    }
  }

  static Evaluator compile(Apply call, ExprCompiler compiler) {
    List<Expr> candidates = call.arguments().subList(1, call.arguments().size());
    if (!candidates.stream().allMatch(Literal.class::isInstance)) {
      return new Search(compiler.compile(call.argument(0)), compiler.compileAll(candidates));
    }
    Vector constants =
        Vector.of(
            call.argument(0).type(),
            candidates.stream().map(candidate -> ((Literal) candidate).value()).toList());
    return candidates.isEmpty()
        ? compiler.compile(Literal.FALSE)
        : new Membership(compiler.compile(call.argument(0)), constants);
  }

  @Override
  public Vector evaluate(Batch batch) {
    Vector values = value.evaluate(batch);
    var truths = new long[batch.size()];
    var nulls = new boolean[truths.length];
    for (int row = 0; row < truths.length; row++) {
      boolean found =
          values instanceof LongVector longs
              ? Arrays.binarySearch(sortedLongs, longs.values()[row]) >= 0
              : keys.contains(Values.key(values.get(row)));
      truths[row] = found ? 1 : 0;
      nulls[row] = values.isNull(row) || (hasNull && !found);
    }
    return new LongVector(Atomic.BOOLEAN, truths, nulls);
  }

  /** Computes each candidate only for the rows that have found no match so far. */
  private record Search(Evaluator value, List<Evaluator> candidates) implements Evaluator {
    @Override
    public Vector evaluate(Batch batch) {
      Vector values = value.evaluate(batch);
      var truths = new long[batch.size()];
      var nulls = new boolean[truths.length];
      int[] open = IntStream.range(0, truths.length).filter(row -> !values.isNull(row)).toArray();
      IntStream.range(0, nulls.length).forEach(row -> nulls[row] = values.isNull(row));
      for (int next = 0; next < candidates.size() && open.length > 0; next++) {
        Vector others = candidates.get(next).evaluate(batch.select(open));
        for (int place = 0; place < open.length; place++) {
          int row = open[place];
          boolean found =
              Objects.equals(Values.key(values.get(row)), Values.key(others.get(place)));
          truths[row] = found ? 1 : 0;
          nulls[row] = !found && (nulls[row] || others.isNull(place));
        }
        open = Arrays.stream(open).filter(row -> truths[row] == 0).toArray();
      }
      return new LongVector(Atomic.BOOLEAN, truths, nulls);
    }
  }
}
