package dev.kindling.engine.serial;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.kindling.engine.data.Bulk;
import dev.kindling.engine.data.Records;
import dev.kindling.engine.data.Unchecked;
import dev.kindling.profile.event.Volume;
import dev.kindling.spark.scala.Tuple2;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Turns records into Kryo bytes and back. Each core's thread has one for its life. Numbers, strings
 * and the pairs around them share nothing that matters, so they skip Kryo's table of references.
 */
final class RecordCodec {
  static final int BUFFER_BYTES = 1 << 15;

  private static final int MIN_BUFFER_BYTES = 16;

  // The first byte of a value.
  private static final byte INTEGER = 0;
  private static final byte LONG = 1;
  private static final byte DOUBLE = 2;
  private static final byte STRING = 3;
  private static final byte PAIR = 4;
  private static final byte GRAPH = 5;
  private static final byte LATIN_1 = 6;
  private static final byte BULK = 7;

  /** Bytes never outlive the JVM, so they name a reader by its place here. */
  private static final CopyOnWriteArrayList<Bulk.Reader> READERS = new CopyOnWriteArrayList<>();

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

  /** It is made here, so that Kryo loads after the setting above. */
  static Kryo plainKryo() {
    return new Kryo();
  }

  Output newOutput() {
    return new Output(64, -1);
  }

  @SuppressWarnings("IfChainToSwitch") // A type switch costs a call for each record.
  void write(Output output, @Nullable Object record) {
    if (record instanceof Integer number) {
      output.writeByte(INTEGER);
      output.writeVarInt(number, false);
    } else if (record instanceof Long number) {
      output.writeByte(LONG);
      output.writeVarLong(number, false);
    } else if (record instanceof Double number) {
      output.writeByte(DOUBLE);
      output.writeLong(Double.doubleToRawLongBits(number));
    } else if (record instanceof String text) {
      writeText(output, text);
    } else if (record instanceof Tuple2<?, ?> pair && (isPlain(pair._1) || isPlain(pair._2))) {
      output.writeByte(PAIR);
      write(output, pair._1);
      write(output, pair._2);
    } else if (record instanceof Bulk bulk) {
      READERS.addIfAbsent(bulk.reader());
      output.writeByte(BULK);
      output.writeByte(READERS.indexOf(bulk.reader()));
      bulk.writeTo(output);
    } else {
      output.writeByte(GRAPH);
      writeGraph(output, record);
    }
  }

  /** Tells how many records it wrote. */
  long writeAll(Iterator<?> records, OutputStream out) throws IOException {
    Output output = newOutput();
    long count = 0;
    while (records.hasNext()) {
      Object record = records.next();
      write(output, record);
      count += Bulk.weightOf(record);
      if (output.position() >= BUFFER_BYTES) {
        out.write(output.getBuffer(), 0, output.position());
        output.reset();
      }
    }
    out.write(output.getBuffer(), 0, output.position());
    return count;
  }

  <T> Iterator<T> readAll(InputStream in, Volume volume) {
    var input = new Input(in, Math.clamp(volume.bytes(), MIN_BUFFER_BYTES, BUFFER_BYTES));
    return new Records<>() {
      private long left = volume.records();

      @Override
      public boolean hasNext() {
        return left > 0;
      }

      @Override
      public T next() {
        requireNext();
        T record = read(input);
        left -= Bulk.weightOf(record);
        return counted(record);
      }
    };
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  <T> T read(Input input) {
    try {
      return (T) readValue(input);
    } catch (KryoException e) {
      throw Unchecked.rethrow(reason(e));
    }
  }

  <T> T copy(T value) {
    Output output = newOutput();
    write(output, value);
    return read(new Input(output.getBuffer(), 0, output.position()));
  }

  /** Kryo writes a char at a time, where most text can be copied in bulk. */
  private static void writeText(Output output, String text) {
    byte[] bytes = text.getBytes(ISO_8859_1);
    if (new String(bytes, ISO_8859_1).equals(text)) {
      output.writeByte(LATIN_1);
      output.writeVarInt(bytes.length, true);
      output.writeBytes(bytes);
    } else {
      output.writeByte(STRING);
      output.writeString(text);
    }
  }

  private void writeGraph(Output output, @Nullable Object record) {
    int start = output.position();
    try {
      kryo.writeClassAndObject(output, record);
    } catch (KryoException | FaithfulKryo.NeedsWholeGraph e) {
      if (!(reason(e) instanceof FaithfulKryo.NeedsWholeGraph)) {
        throw Unchecked.rethrow(reason(e));
      }
      output.setPosition(start);
      writeGraph(output, new FaithfulKryo.WholeGraph(record));
    }
  }

  private Object readValue(Input input) {
    return switch (input.readByte()) {
      case INTEGER -> input.readVarInt(false);
      case LONG -> input.readVarLong(false);
      case DOUBLE -> Double.longBitsToDouble(input.readLong());
      case LATIN_1 -> new String(input.readBytes(input.readVarInt(true)), ISO_8859_1);
      case STRING -> input.readString();
      case PAIR -> new Tuple2<>(readValue(input), readValue(input));
      case BULK -> READERS.get(input.readByte()).read(input);
      default -> readGraph(input);
    };
  }

  @SuppressWarnings("NullAway") // It is null only where the record was.
  private Object readGraph(Input input) {
    Object read = kryo.readClassAndObject(input);
    return read instanceof FaithfulKryo.WholeGraph whole ? whole.record() : read;
  }

  private static boolean isPlain(@Nullable Object value) {
    return value instanceof Integer
        || value instanceof String
        || value instanceof Long
        || value instanceof Double;
  }

  private static Throwable reason(Throwable failure) {
    return failure instanceof KryoException && failure.getCause() != null
        ? reason(failure.getCause())
        : failure;
  }
}
