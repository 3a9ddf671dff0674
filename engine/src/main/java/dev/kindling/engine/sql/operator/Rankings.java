package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprCompiler;
import dev.kindling.engine.sql.plan.Frame;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Ranking;
import dev.kindling.engine.sql.vector.DoubleVector;
import dev.kindling.engine.sql.vector.LongVector;
import dev.kindling.engine.sql.vector.Vector;
import dev.kindling.engine.sql.vector.VectorBuilder;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;

/** Computes a function of each row's place in its window. */
record Rankings(Ranking function, WindowRows rows) {
  Vector compute(Frame frame) {
    int[] starts = rows.windows().starts();
    return switch (function.kind()) {
      case ROW_NUMBER -> whole(row -> row - starts[row] + 1L);
      case RANK -> whole(row -> rowsBefore(row) + 1L);
      case DENSE_RANK -> denseRanks();
      case PERCENT_RANK ->
          fractions(row -> rowsBefore(row) / Math.max(1.0, rows.windows().length(row) - 1));
      case CUME_DIST ->
          fractions(
              row ->
                  (rows.peers().ends()[row] - starts[row]) / (double) rows.windows().length(row));
      case NTILE -> tiles(number(0));
      case LAG -> shifted(-number(1));
      case LEAD -> shifted(number(1));
      case NTH_VALUE -> nth(rows.frames(frame), number(1));
    };
  }

  private int rowsBefore(int row) {
    return rows.peers().starts()[row] - rows.windows().starts()[row];
  }

  private Vector denseRanks() {
    var ranks = new long[rows.size()];
    for (int row = 0; row < ranks.length; row++) {
      long before = rows.windows().starts()[row] == row ? 0 : ranks[row - 1];
      ranks[row] = rows.peers().starts()[row] == row ? before + 1 : before;
    }
    return new LongVector(function.type(), ranks, null);
  }

  /** The first tiles take one row more, if the rows do not divide evenly. */
  private Vector tiles(long count) {
    return whole(
        row -> {
          long place = (long) row - rows.windows().starts()[row];
          long small = rows.windows().length(row) / count;
          long large = rows.windows().length(row) % count;
          return 1 + (place < large * (small + 1) ? place / (small + 1) : (place - large) / small);
        });
  }

  private Vector shifted(long offset) {
    Vector values = rows.valuesOf(function.arguments().getFirst());
    Counted counted = Counted.of(values, function.ignoreNulls() && offset != 0);
    var sources = new int[rows.size()];
    for (int row = 0; row < sources.length; row++) {
      long place = offset > 0 ? counted.before(row + 1) + offset - 1 : counted.before(row) + offset;
      sources[row] = counted.rowAt(place, rows.windows(), row);
    }
    Expr fallback = function.arguments().get(2);
    if (fallback instanceof Literal literal && literal.value() == null) {
      return values.take(sources);
    }
    int[] outside = Batches.rowsWhere(sources.length, row -> sources[row] < 0);
    var both = new VectorBuilder(function.type(), values.size() + outside.length);
    both.addAll(values);
    both.addAll(rows.compile(fallback).evaluate(rows.rows().select(outside)));
    for (int i = 0; i < outside.length; i++) {
      sources[outside[i]] = values.size() + i;
    }
    return both.build().take(sources);
  }

  private Vector nth(Stretches frames, long n) {
    Vector values = rows.valuesOf(function.arguments().getFirst());
    Counted counted = Counted.of(values, function.ignoreNulls());
    var sources = new int[rows.size()];
    Arrays.setAll(
        sources, row -> counted.rowAt(counted.before(frames.starts()[row]) + n - 1, frames, row));
    return values.take(sources);
  }

  private long number(int argument) {
    return (Long) Objects.requireNonNull(ExprCompiler.valueOf(function.arguments().get(argument)));
  }

  private Vector whole(IntToLongFunction value) {
    var values = new long[rows.size()];
    Arrays.setAll(values, value);
    return new LongVector(function.type(), values, null);
  }

  private Vector fractions(IntToDoubleFunction value) {
    var values = new double[rows.size()];
    Arrays.setAll(values, value);
    return new DoubleVector(function.type(), values, null);
  }

  /** The rows that an offset counts, and how many of them come before each row. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Counted(int[] rows, int[] counts) {
    static Counted of(Vector values, boolean ignoreNulls) {
      var counted = new Counted(new int[values.size()], new int[values.size() + 1]);
      int count = 0;
      for (int row = 0; row < values.size(); row++) {
        counted.rows[count] = row;
        count += ignoreNulls && values.isNull(row) ? 0 : 1;
        counted.counts[row + 1] = count;
      }
      return counted;
    }

    int before(int row) {
      return counts[row];
    }

    /** The counted row at this place, or -1 if that is outside a row's stretch. */
    int rowAt(long place, Stretches within, int row) {
      boolean inside = place >= before(within.starts()[row]) && place < before(within.ends()[row]);
      return inside ? rows[(int) place] : -1;
    }
  }
}
