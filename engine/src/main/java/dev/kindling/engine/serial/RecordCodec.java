package dev.kindling.engine.serial;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.kindling.engine.data.Unchecked;
import org.jspecify.annotations.Nullable;

/** Turns records into Kryo bytes and back. Each core's thread has one for its life. */
final class RecordCodec {
  static {
    // Kryo reads this once, as it loads. Its use of Unsafe would make the JDK print warnings.
    System.setProperty("kryo.unsafe", "false");
  }

  private static final ThreadLocal<RecordCodec> CODECS = ThreadLocal.withInitial(RecordCodec::new);

  private final Kryo kryo = FaithfulKryo.create();

  private RecordCodec() {}

  static RecordCodec forThisThread() {
    return CODECS.get();
  }

  Output newOutput() {
    return new Output(64, -1);
  }

  void write(Output output, @Nullable Object record) {
    int start = output.position();
    try {
      kryo.writeClassAndObject(output, record);
    } catch (KryoException | FaithfulKryo.NeedsWholeGraph e) {
      if (!(reason(e) instanceof FaithfulKryo.NeedsWholeGraph)) {
        throw Unchecked.rethrow(reason(e));
      }
      output.setPosition(start);
      write(output, new FaithfulKryo.WholeGraph(record));
    }
  }

  @SuppressWarnings("NullAway") // It is null only where the record was.
  Object read(Input input) {
    try {
      Object read = kryo.readClassAndObject(input);
      return read instanceof FaithfulKryo.WholeGraph whole ? whole.record() : read;
    } catch (KryoException e) {
      throw Unchecked.rethrow(reason(e));
    }
  }

  @SuppressWarnings("unchecked")
  <T> T copy(T value) {
    Output output = newOutput();
    write(output, value);
    return (T) read(new Input(output.getBuffer(), 0, output.position()));
  }

  private static Throwable reason(Throwable failure) {
    return failure instanceof KryoException && failure.getCause() != null
        ? reason(failure.getCause())
        : failure;
  }
}
