package dev.kindling.engine.sql.vector;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.sql.type.SqlType;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Between batches and boxed rows, for where rows meet the user's code. */
public final class Rows {
  private Rows() {}

  public static Iterator<@Nullable Object[]> of(Iterator<Batch> batches) {
    return Records.flatMap(batches, batch -> Records.numbered(batch.size(), batch::row));
  }

  public static Iterator<Batch> batched(Iterator<@Nullable Object[]> rows, List<SqlType> types) {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return rows.hasNext();
      }

      @Override
      public Batch next() {
        List<VectorBuilder> columns =
            types.stream().map(type -> new VectorBuilder(type, 0)).toList();
        int size = 0;
        do {
          @Nullable Object[] row = rows.next();
          for (int column = 0; column < row.length; column++) {
            columns.get(column).add(row[column]);
          }
        } while (++size < Batch.ROWS && rows.hasNext());
        return Batch.of(size, columns.stream().map(VectorBuilder::build).toList());
      }
    };
  }
}
