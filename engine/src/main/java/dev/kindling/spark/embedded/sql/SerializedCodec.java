package dev.kindling.spark.embedded.sql;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.serial.JavaSerialization;
import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.SqlType;
import java.io.IOException;
import java.io.Serializable;
import org.apache.commons.lang3.SerializationUtils;

/** Any serializable object as one binary column. */
public record SerializedCodec(Class<?> javaType) implements Codec {
  @Override
  public SqlType type() {
    return Atomic.BINARY;
  }

  @Override
  public Object ofPresent(Object object) {
    if (!(object instanceof Serializable serializable)) {
      throw QueryException.notEmbedded(
          "Encoders.kryo for " + object.getClass().getName() + ", which is not Serializable");
    }
    return SerializationUtils.serialize(serializable);
  }

  @Override
  public Decoder decoderOf(SqlType actual, Reading reading) {
    if (actual != Atomic.BINARY) {
      throw Codec.unreadable(actual, type());
    }
    return this::read;
  }

  private Object read(Object bytes) {
    try {
      return JavaSerialization.fromBytes(
          (byte[]) bytes,
          requireNonNullElse(
              javaType.getClassLoader(), Thread.currentThread().getContextClassLoader()));
    } catch (IOException | ClassNotFoundException e) {
      throw Unchecked.rethrow(e);
    }
  }
}
