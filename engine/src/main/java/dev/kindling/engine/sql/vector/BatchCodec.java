package dev.kindling.engine.sql.vector;

import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.kindling.engine.data.Bulk;
import dev.kindling.engine.sql.type.SqlType;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** Writes batches column by column. The bytes mean something only to this JVM. */
final class BatchCodec {
  static final Bulk.Reader READER = BatchCodec::read;

  private static final CopyOnWriteArrayList<SqlType> TYPES = new CopyOnWriteArrayList<>();

  private BatchCodec() {}

  static void write(Batch batch, Output output) {
    output.writeVarInt(batch.size(), true);
    output.writeVarInt(batch.width(), true);
    for (int index = 0; index < batch.width(); index++) {
      Vector column = batch.column(index);
      TYPES.addIfAbsent(column.type());
      output.writeVarInt(TYPES.indexOf(column.type()), true);
      switch (column) {
        case LongVector longs -> {
          writeNulls(longs.nulls(), output);
          output.writeLongs(longs.values(), 0, batch.size(), false);
        }
        case DoubleVector doubles -> {
          writeNulls(doubles.nulls(), output);
          output.writeDoubles(doubles.values(), 0, batch.size());
        }
        case ObjectVector objects -> ValueCodec.writeAll(objects.values(), output);
      }
    }
  }

  private static Batch read(Input input) {
    int size = input.readVarInt(true);
    var columns = new Vector[input.readVarInt(true)];
    for (int index = 0; index < columns.length; index++) {
      SqlType type = TYPES.get(input.readVarInt(true));
      if (type.storage() == SqlType.Storage.OBJECTS) {
        columns[index] = new ObjectVector(type, ValueCodec.readAll(size, input));
        continue;
      }
      boolean[] nulls = input.readBoolean() ? input.readBooleans(size) : null;
      columns[index] =
          type.storage() == SqlType.Storage.LONGS
              ? new LongVector(type, input.readLongs(size, false), nulls)
              : new DoubleVector(type, input.readDoubles(size), nulls);
    }
    return Batch.of(size, columns);
  }

  private static void writeNulls(boolean @Nullable [] nulls, Output output) {
    output.writeBoolean(nulls != null);
    if (nulls != null) {
      output.writeBooleans(nulls, 0, nulls.length);
    }
  }
}
