package dev.kindling.engine.serial;

import com.esotericsoftware.kryo.io.Output;
import dev.kindling.engine.data.Bulk;
import dev.kindling.profile.event.Volume;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;

/** Records kept as Kryo bytes, so that each reader gets copies of its own. */
final class ByteBlock<T> implements Block<T> {
  private final byte[] bytes;
  private final int count;

  private ByteBlock(byte[] bytes, int count) {
    this.bytes = bytes;
    this.count = count;
  }

  @Override
  public Volume volume() {
    return new Volume(count, bytes.length, false);
  }

  /** Kryo scribbles on its buffer while it reads a string, so readers cannot share the array. */
  @Override
  public Iterator<T> records() {
    return RecordCodec.forThisThread().readAll(new ByteArrayInputStream(bytes), volume());
  }

  @Override
  public void writeTo(OutputStream out) throws IOException {
    out.write(bytes);
  }

  /** Serializes each record as it comes, so that changing it afterwards does no harm. */
  static final class Writer<T> {
    private final RecordCodec codec = RecordCodec.forThisThread();
    private final Output output = codec.newOutput();
    private int count;

    /** Tells how many bytes the record took. */
    int add(T record) {
      int before = output.position();
      codec.write(output, record);
      count += Bulk.weightOf(record);
      return output.position() - before;
    }

    int bytes() {
      return output.position();
    }

    Block<T> finish() {
      return new ByteBlock<>(output.toBytes(), count);
    }
  }
}
