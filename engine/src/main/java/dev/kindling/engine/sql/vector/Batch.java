package dev.kindling.engine.sql.vector;

import com.esotericsoftware.kryo.io.Output;
import dev.kindling.engine.data.Bulk;
import java.io.Reader;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some rows, column by column. Selecting rows copies a column only once somebody reads it. */
public final class Batch implements Bulk {
  /** How many rows an operator puts into a batch. */
  public static final int ROWS = 4096;

  private final int size;
  private final Vector[] sources;

  /** For each column, which rows of its source it has, or null for all. */
  private final int[] @Nullable [] selections;

  /** Threads that race here make equal vectors. */
  private final @Nullable Vector[] gathered;

  private Batch(int size, Vector[] sources, int[] @Nullable [] selections) {
    this.size = size;
    this.sources = sources;
    this.selections = selections;
    gathered = new Vector[sources.length];
  }

  /** Takes over the columns, each of which has so many rows. There may be none. */
  public static Batch of(int size, Vector... columns) {
    return new Batch(size, columns, new int[columns.length][]);
  }

  public static Batch of(int size, List<Vector> columns) {
    return of(size, columns.toArray(new Vector[0]));
  }

  public int size() {
    return size;
  }

  public int width() {
    return sources.length;
  }

  public Vector column(int index) {
    int[] selection = selections[index];
    if (selection == null) {
      return sources[index];
    }
    Vector column = gathered[index];
    if (column == null) {
      column = sources[index].take(selection);
      gathered[index] = column;
    }
    return column;
  }

  /** These rows, in this order. A row of -1 is all nulls. It takes over the array. */
  public Batch select(int[] rows) {
    var composed = new int[sources.length][];
    for (int column = 0; column < composed.length; column++) {
      @SuppressWarnings("ReferenceEquality")
      boolean likePrevious = column > 0 && selections[column] == selections[column - 1];
      composed[column] = likePrevious ? composed[column - 1] : compose(selections[column], rows);
    }
    return new Batch(rows.length, sources, composed);
  }

  /** The rows from one up to another. */
  public Batch slice(int from, int to) {
    if (to - from == size) {
      return this;
    }
    var rows = new int[to - from];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = from + i;
    }
    return select(rows);
  }

  /** These columns, in this order. */
  public Batch project(int[] columns) {
    var projected = new Batch(size, new Vector[columns.length], new int[columns.length][]);
    for (int i = 0; i < columns.length; i++) {
      projected.copyColumn(i, this, columns[i]);
    }
    return projected;
  }

  /** Its columns, and then those of another batch with as many rows. */
  public Batch beside(Batch other) {
    int width = width() + other.width();
    var joined = new Batch(size, new Vector[width], new int[width][]);
    for (int i = 0; i < width; i++) {
      joined.copyColumn(i, i < width() ? this : other, i < width() ? i : i - width());
    }
    return joined;
  }

  /** The same rows, holding on to no others. */
  public Batch compact() {
    var columns = new Vector[width()];
    Arrays.setAll(columns, this::column);
    return of(size, columns);
  }

  /** One row's values, boxed. */
  public @Nullable Object[] row(int row) {
    @Nullable Object[] values = new Object[width()];
    for (int column = 0; column < values.length; column++) {
      values[column] = column(column).get(row);
    }
    return values;
  }

  /** About how much heap its rows take. */
  public long bytes() {
    long bytes = 0;
    for (int column = 0; column < width(); column++) {
      bytes += column(column).bytes();
    }
    return bytes;
  }

  @Override
  public int rows() {
    return size;
  }

  @Override
  public long heapBytes() {
    return bytes();
  }

  @Override
  public long wireBytes() {
    return WireSize.of(this);
  }

  @Override
  public void writeTo(Output output) {
    BatchCodec.write(this, output);
  }

  @Override
  public Reader reader() {
    return BatchCodec.READER;
  }

  private void copyColumn(int to, Batch from, int column) {
    Vector ready = from.gathered[column];
    sources[to] = ready == null ? from.sources[column] : ready;
    selections[to] = ready == null ? from.selections[column] : null;
  }

  private static int[] compose(int @Nullable [] earlier, int[] rows) {
    if (earlier == null) {
      return rows;
    }
    var composed = new int[rows.length];
    for (int i = 0; i < rows.length; i++) {
      composed[i] = rows[i] < 0 ? -1 : earlier[rows[i]];
    }
    return composed;
  }
}
