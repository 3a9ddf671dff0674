package dev.kindling.engine.sql.operator;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Vector;
import dev.kindling.engine.sql.vector.VectorBuilder;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins, cuts and maps runs of batches. */
public final class Batches {
  private Batches() {}

  /** A batch of so many rows, in which everything is null. */
  public static Batch ofNulls(List<? extends Expr> columns, int size) {
    return Batch.of(
        size, columns.stream().map(column -> Vector.repeated(column.type(), null, size)).toList());
  }

  /** All rows in one batch. There must be at least one part. */
  public static Batch concat(List<Batch> parts) {
    if (parts.size() == 1) {
      return parts.getFirst();
    }
    int size = Math.toIntExact(rowCount(parts));
    var columns = new Vector[parts.getFirst().width()];
    for (int index = 0; index < columns.length; index++) {
      var column = new VectorBuilder(parts.getFirst().column(index).type(), size);
      for (Batch part : parts) {
        column.addAll(part.column(index));
      }
      columns[index] = column.build();
    }
    return Batch.of(size, columns);
  }

  public static Batch concat(List<Batch> parts, List<? extends Expr> columns) {
    return parts.isEmpty() ? ofNulls(columns, 0) : concat(parts);
  }

  public static long rowCount(List<Batch> batches) {
    long rows = 0;
    for (Batch batch : batches) {
      rows += batch.size();
    }
    return rows;
  }

  /** Its rows, in batches of the usual size. */
  public static Iterator<Batch> split(Batch batch) {
    return inSteps(batch.size(), batch::slice);
  }

  /** These of its rows, in batches of the usual size. */
  public static Iterator<Batch> split(Batch batch, int[] rows) {
    return inSteps(rows.length, (from, to) -> batch.select(Arrays.copyOfRange(rows, from, to)));
  }

  /** The batches of a source that is asked until it gives null. */
  public static Iterator<Batch> from(Callable<@Nullable Batch> source) {
    return new BatchStream() {
      @Override
      protected @Nullable Batch pull() throws Exception {
        return source.call();
      }
    };
  }

  public static Iterator<Batch> map(Iterator<Batch> batches, UnaryOperator<Batch> change) {
    return from(() -> batches.hasNext() ? change.apply(batches.next()) : null);
  }

  /** Starts the work only when its first batch is asked for. */
  public static Iterator<Batch> lazily(Callable<Iterator<Batch>> work) {
    return Records.flatMap(List.of(work).iterator(), Callable::call);
  }

  public static Iterator<Batch> chain(Iterator<Batch> first, Iterator<Batch> second) {
    return Records.flatMap(List.of(first, second).iterator(), part -> part);
  }

  /** The rows from one up to another. It reads no further than it must. */
  public static Iterator<Batch> between(Iterator<Batch> batches, long from, long to) {
    return new BatchStream() {
      private long passed;

      @Override
      protected @Nullable Batch pull() {
        if (passed >= to || !batches.hasNext()) {
          return null;
        }
        Batch batch = batches.next();
        int end = Math.clamp(to - passed, 0, batch.size());
        int start = Math.clamp(from - passed, 0, end);
        passed += batch.size();
        return batch.slice(start, end);
      }
    };
  }

  /** The numbers of the rows, of so many, that pass the test. */
  static int[] rowsWhere(int size, IntPredicate test) {
    var rows = new int[size];
    int count = 0;
    for (int row = 0; row < size; row++) {
      rows[count] = row;
      count += test.test(row) ? 1 : 0;
    }
    return Arrays.copyOf(rows, count);
  }

  static Iterator<Batch> inSteps(int size, BiFunction<Integer, Integer, Batch> stretch) {
    return Records.numbered(
        Math.ceilDiv(size, Batch.ROWS),
        step -> stretch.apply(step * Batch.ROWS, Math.min(size, (step + 1) * Batch.ROWS)));
  }

  /** The same batches. The step runs once they have all been read. */
  public static Iterator<Batch> followedBy(Iterator<Batch> batches, Runnable step) {
    return from(
        () -> {
          if (batches.hasNext()) {
            return batches.next();
          }
          step.run();
          return null;
        });
  }

  /** Gives the input again and again, for as long as its readers leave something of it. */
  static Iterator<Iterator<Batch>> rounds(Iterator<Batch> input) {
    return Stream.iterate(input, Iterator::hasNext, UnaryOperator.identity()).iterator();
  }
}
