package dev.kindling.engine.serial;

import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.kindling.engine.data.Records;
import dev.kindling.profile.event.Volume;
import java.io.ByteArrayInputStream;
import java.util.Iterator;

/** Records kept as Kryo bytes, so that each reader gets copies of its own. */
final class ByteBlock<T> implements Block<T> {
  private static final int READ_BUFFER_BYTES = 4096;
  private static final int MIN_READ_BUFFER_BYTES = 16;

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

  @Override
  @SuppressWarnings("unchecked")
  public Iterator<T> records() {
    RecordCodec codec = RecordCodec.forThisThread();
    // Kryo scribbles on its buffer while it reads a string, so readers cannot share the array.
    var input =
        new Input(
            new ByteArrayInputStream(bytes),
            Math.clamp(bytes.length, MIN_READ_BUFFER_BYTES, READ_BUFFER_BYTES));
    return Records.numbered(count, _ -> (T) codec.read(input));
  }

  /** Serializes each record as it comes, so that changing it afterwards does no harm. */
  static final class Writer<T> {
    private final RecordCodec codec = RecordCodec.forThisThread();
    private final Output output = codec.newOutput();
    private int count;

    void add(T record) {
      codec.write(output, record);
      count++;
    }

    int bytes() {
      return output.position();
    }

    Block<T> finish() {
      return new ByteBlock<>(output.toBytes(), count);
    }
  }
}
