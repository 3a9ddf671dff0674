package dev.kindling.engine.sql.vector;

import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.serial.JavaSerialization;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the boxed values of an {@link ObjectVector}. */
final class ValueCodec {
  private static final Tag[] TAGS = Tag.values();

  private ValueCodec() {}

  private enum Tag {
    NULL,
    STRING,
    LONG,
    DOUBLE,
    BOOLEAN,
    DECIMAL,
    BYTES,
    LIST,
    MAP,
    SERIALIZED;

    @SuppressWarnings("EnumOrdinal")
    Output start(Output output) {
      output.writeByte(ordinal());
      return output;
    }
  }

  static void writeAll(@Nullable Object[] values, Output output) {
    for (Object value : values) {
      write(value, output);
    }
  }

  static @Nullable Object[] readAll(int count, Input input) {
    @Nullable Object[] values = new Object[count];
    for (int i = 0; i < count; i++) {
      values[i] = read(input);
    }
    return values;
  }

  private static void write(@Nullable Object value, Output output) {
    switch (value) {
      case null -> Tag.NULL.start(output);
      case String text -> Tag.STRING.start(output).writeString(text);
      case Long whole -> Tag.LONG.start(output).writeVarLong(whole, false);
      case Double number -> Tag.DOUBLE.start(output).writeDouble(number);
      case Boolean truth -> Tag.BOOLEAN.start(output).writeBoolean(truth);
      case BigDecimal number -> {
        writeBytes(number.unscaledValue().toByteArray(), Tag.DECIMAL.start(output));
        output.writeVarInt(number.scale(), false);
      }
      case byte[] bytes -> writeBytes(bytes, Tag.BYTES.start(output));
      case List<?> list -> writeList(list, Tag.LIST.start(output));
      case MapValue map -> {
        writeList(map.keys(), Tag.MAP.start(output));
        writeList(map.values(), output);
      }
      default -> writeBytes(serialize(value), Tag.SERIALIZED.start(output));
    }
  }

  private static @Nullable Object read(Input input) {
    return switch (TAGS[input.readByte()]) {
      case NULL -> null;
      case STRING -> input.readString();
      case LONG -> input.readVarLong(false);
      case DOUBLE -> input.readDouble();
      case BOOLEAN -> input.readBoolean();
      case DECIMAL -> new BigDecimal(new BigInteger(readBytes(input)), input.readVarInt(false));
      case BYTES -> readBytes(input);
      case LIST -> readList(input);
      case MAP -> new MapValue(List.copyOf(readList(input)), readList(input));
      case SERIALIZED -> deserialize(readBytes(input));
    };
  }

  private static byte[] serialize(Object value) {
    try {
      return JavaSerialization.toBytes(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Object deserialize(byte[] bytes) {
    try {
      return JavaSerialization.fromBytes(bytes, Thread.currentThread().getContextClassLoader());
    } catch (IOException | ClassNotFoundException e) {
      throw Unchecked.rethrow(e);
    }
  }

  private static void writeList(List<?> list, Output output) {
    output.writeVarInt(list.size(), true);
    writeAll(list.toArray(), output);
  }

  private static List<@Nullable Object> readList(Input input) {
    List<@Nullable Object> values = new ArrayList<>();
    for (int left = input.readVarInt(true); left > 0; left--) {
      values.add(read(input));
    }
    return values;
  }

  private static void writeBytes(byte[] bytes, Output output) {
    output.writeVarInt(bytes.length, true);
    output.writeBytes(bytes);
  }

  private static byte[] readBytes(Input input) {
    return input.readBytes(input.readVarInt(true));
  }
}
