package dev.kindling.engine.sql.exchange;

import dev.kindling.engine.data.Bulk;
import dev.kindling.engine.sql.operator.BatchStream;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Vector;
import dev.kindling.engine.sql.vector.VectorBuilder;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Packs the slices of a shuffle, however small or large, into batches of the usual size. */
final class SliceReader extends BatchStream {
  private final Iterator<Bulk> records;
  private @Nullable Slice rest;

  SliceReader(Iterator<Bulk> records) {
    this.records = records;
  }

  @Override
  protected @Nullable Batch pull() {
    List<Slice> parts = new ArrayList<>();
    int size = 0;
    while (size < Batch.ROWS && (rest != null || records.hasNext())) {
      Slice next = rest != null ? rest : Slice.of(records.next());
      int end = Math.min(next.to(), next.from() + Batch.ROWS - size);
      rest = end == next.to() ? null : new Slice(next.batch(), end, next.to(), 0, 0);
      parts.add(rest == null ? next : new Slice(next.batch(), next.from(), end, 0, 0));
      size += end - next.from();
    }
    if (size == 0) {
      return null;
    }
    Batch first = parts.getFirst().batch();
    var columns = new Vector[first.width()];
    for (int index = 0; index < columns.length; index++) {
      var column = new VectorBuilder(first.column(index).type(), size);
      for (Slice part : parts) {
        column.addAll(part.batch().column(index), part.from(), part.to());
      }
      columns[index] = column.build();
    }
    return Batch.of(size, columns);
  }
}
