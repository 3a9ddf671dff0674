package dev.kindling.spark.embedded.sql;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.serial.JavaSerialization;
import dev.kindling.engine.serial.PlainObjects;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.SqlType;
import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Any object as one binary column.
 *
 * @param anyObject whether it also takes those that are not serializable, as Kryo does
 */
public record SerializedCodec(Class<?> javaType, boolean anyObject) implements Codec {
  private static final byte JAVA = 0;
  private static final byte KRYO = 1;

  @Override
  public SqlType type() {
    return Atomic.BINARY;
  }

  @Override
  public Object ofPresent(Object object) {
    if (anyObject && !(object instanceof Serializable)) {
      return ArrayUtils.addFirst(PlainObjects.toBytes(object), KRYO);
    }
    try {
      return ArrayUtils.addFirst(JavaSerialization.toBytes(object), JAVA);
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
  }

  @Override
  public Decoder decoderOf(SqlType actual, Reading reading) {
    if (actual != Atomic.BINARY) {
      throw Codec.unreadable(actual, type());
    }
    return this::read;
  }

  private Object read(Object value) {
    byte[] marked = (byte[]) value;
    byte[] bytes = Arrays.copyOfRange(marked, 1, marked.length);
    ClassLoader classes =
        requireNonNullElse(
            javaType.getClassLoader(), Thread.currentThread().getContextClassLoader());
    try {
      return marked[0] == KRYO
          ? PlainObjects.fromBytes(bytes, classes)
          : JavaSerialization.fromBytes(bytes, classes);
    } catch (IOException | ClassNotFoundException e) {
      throw Unchecked.rethrow(e);
    }
  }
}
