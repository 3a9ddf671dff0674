package dev.kindling.engine.serial;

import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.kindling.spark.scala.Tuple2;
import java.io.Serializable;
import java.lang.reflect.Array;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Copies the values that an operator is about to hold on to, in case the function that gave them
 * reuses one object. Spark would hold the originals, so what cannot be copied faithfully is held as
 * it is, and never fails.
 */
public final class Snapshots {
  /** A value this large mostly points to something that all records share. */
  private static final int LARGE_BYTES = 4096;

  private final boolean taken;
  private final Set<Class<?>> notCopied = new HashSet<>();
  private final Map<Class<?>, Object> lastLarge = new HashMap<>();
  private long originalsGiven;

  private Snapshots(boolean taken) {
    this.taken = taken;
  }

  /** For one operator in one task. */
  public static Snapshots taken() {
    return new Snapshots(true);
  }

  /** For values that are known to be the operator's own. */
  public static Snapshots needless() {
    return new Snapshots(false);
  }

  @SuppressWarnings("unchecked")
  public <T> T of(T value) {
    return !taken || Immutability.isDeep(value) ? value : (T) copyOf(value);
  }

  /** A key that its copy does not equal stays itself, or it would never be found again. */
  public <K> K ofKey(K key) {
    K copy = of(key);
    return Objects.equals(copy, key) ? copy : shared(key);
  }

  /** How often it has had to give a mutable value itself. */
  public long originalsGiven() {
    return originalsGiven;
  }

  private <T> T shared(T original) {
    originalsGiven++;
    return original;
  }

  private Object copyOf(Object value) {
    if (value instanceof Tuple2<?, ?> pair) {
      return new Tuple2<>(of(pair._1), of(pair._2));
    }
    Class<?> type = value.getClass();
    if (type.isArray() && type.componentType().isPrimitive()) {
      int length = Array.getLength(value);
      Object copy = Array.newInstance(type.componentType(), length);
      System.arraycopy(value, 0, copy, 0, length);
      return copy;
    }
    Object flat = FlatCopy.of(value);
    return flat != null ? flat : serializedCopyOf(value);
  }

  /** Large values are copied only while they are seen to be one object, given again and again. */
  @SuppressWarnings("ReferenceEquality")
  private Object serializedCopyOf(Object value) {
    Class<?> type = value.getClass();
    if (notCopied.contains(type) || lastLarge.getOrDefault(type, value) != value) {
      return shared(value);
    }
    if (!(value instanceof Serializable) || ClassShape.of(type).hasTransientField()) {
      notCopied.add(type);
      return shared(value);
    }
    try {
      RecordCodec codec = RecordCodec.forThisThread();
      Output output = codec.newOutput();
      codec.write(output, value);
      if (output.position() > LARGE_BYTES) {
        lastLarge.put(type, value);
      }
      return codec.read(new Input(output.getBuffer(), 0, output.position()));
    } catch (Exception _) {
      notCopied.add(type);
      return shared(value);
    }
  }
}
