package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.function.value.Decimals;
import dev.kindling.engine.sql.plan.Accumulator;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.LongVector;
import dev.kindling.engine.sql.vector.Vector;
import dev.kindling.engine.sql.vector.VectorBuilder;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Each group's sum, divided by its count. */
record Averages(SqlType type, Fold sums, Counts counts) implements Accumulator {
  @Override
  public void ensureGroups(int count) {
    sums.ensureGroups(count);
    counts.ensureGroups(count);
  }

  @Override
  public void add(int[] groups, Batch arguments) {
    sums.add(groups, arguments);
    counts.add(groups, arguments);
  }

  @Override
  public void merge(int[] groups, Batch states) {
    sums.merge(groups, states);
    counts.merge(groups, states.project(new int[] {1}));
  }

  @Override
  public Batch states(int from, int to) {
    return sums.states(from, to).beside(counts.states(from, to));
  }

  @Override
  public Vector results(int from, int to) {
    Vector totals = sums.results(from, to);
    long[] divisors = ((LongVector) counts.results(from, to)).values();
    var results = new VectorBuilder(type, divisors.length);
    for (int i = 0; i < divisors.length; i++) {
      Object total = totals.get(i);
      results.add(total == null ? null : mean(total, divisors[i], type));
    }
    return results.build();
  }

  @Override
  public long bytes() {
    return sums.bytes() + counts.bytes();
  }

  static Object mean(Object total, long count, SqlType type) {
    if (total instanceof Double sum) {
      return sum / count;
    }
    int scale = type instanceof Decimal decimal ? decimal.scale() : 0;
    BigDecimal mean =
        Decimals.of(total).divide(BigDecimal.valueOf(count), scale, RoundingMode.HALF_UP);
    return type instanceof Decimal decimal ? Decimals.fit(mean, decimal) : mean.longValueExact();
  }
}
