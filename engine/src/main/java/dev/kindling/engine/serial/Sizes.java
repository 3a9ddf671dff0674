package dev.kindling.engine.serial;

import dev.kindling.engine.data.Group;
import dev.kindling.spark.scala.Tuple2;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Estimates the size of records from a sample of them, without serializing any. */
public final class Sizes {
  private static final int MIN_SAMPLE = 8;
  private static final int MAX_SAMPLE = 32;
  private static final int MIN_STRETCH = 16;
  private static final int MAX_DEPTH = 64;

  /** The most objects looked at for one record, which also ends the walk of a cyclic graph. */
  private static final int MAX_VISITS = 4096;

  private static final int OPAQUE_BYTES = 12;
  private static final double GOLDEN_FRACTION = 0.6180339887498949;

  /** What an object and a reference to it cost, beyond the data. */
  private enum Layout {
    SERIALIZED(2, 0),
    HEAP(16, 4);

    final int header;
    final int reference;

    Layout(int header, int reference) {
      this.header = header;
      this.reference = reference;
    }
  }

  private final Layout layout;
  private @Nullable Set<Object> seen;
  private int visits;

  private Sizes(Layout layout) {
    this.layout = layout;
  }

  /** About how many bytes Kryo would make of the records. */
  public static long serialized(List<?> records) {
    return new Sizes(Layout.SERIALIZED).ofSample(records, 0);
  }

  /** About how many bytes of heap the records hold. */
  public static long onHeap(List<?> records) {
    return Layout.HEAP.header + new Sizes(Layout.HEAP).ofSample(records, 0);
  }

  /** About how many bytes of heap one record holds, with the reference to it. */
  public static long ofOne(@Nullable Object record) {
    return Layout.HEAP.reference + new Sizes(Layout.HEAP).of(record, 1);
  }

  private long ofSample(List<?> values, int depth) {
    return ofSample(values.size(), values::get, depth);
  }

  /** Takes one value from each of some equal stretches, at offsets that follow no period. */
  private long ofSample(int count, IntFunction<?> values, int depth) {
    int samples = Math.min(count, Math.clamp(count / MIN_STRETCH, MIN_SAMPLE, MAX_SAMPLE));
    double stretch = count / (double) Math.max(1, samples);
    long bytes = 0;
    for (int i = 0; i < samples; i++) {
      if (depth == 0) {
        visits = 0;
        seen = null;
      }
      double offset = i * GOLDEN_FRACTION;
      int index = (int) ((i + offset - (int) offset) * stretch);
      bytes += layout.reference + of(values.apply(index), depth + 1);
    }
    return Math.round(bytes * stretch);
  }

  private long of(@Nullable Object value, int depth) {
    if (value == null) {
      return 1;
    }
    if (value instanceof String text) {
      return (long) layout.header + text.length() + (layout == Layout.HEAP ? 24 : 0);
    }
    if (value instanceof Integer || value instanceof Long) {
      long magnitude = Math.abs(((Number) value).longValue());
      return layout == Layout.HEAP
          ? layout.header
          : 2 + (Long.SIZE - Long.numberOfLeadingZeros(magnitude)) / 7;
    }
    if (value instanceof Double) {
      return layout.header + Double.BYTES - 1L;
    }
    if (depth > MAX_DEPTH || ++visits > MAX_VISITS) {
      return layout.header;
    }
    if (value instanceof Tuple2<?, ?> pair) {
      return layout.header
          + 2L * layout.reference
          + of(pair._1, depth + 1)
          + of(pair._2, depth + 1);
    }
    if (seen == null) {
      seen = Collections.newSetFromMap(new IdentityHashMap<>());
    }
    return seen.add(value) ? layout.header + ofContents(value, depth) : 1;
  }

  private long ofContents(Object value, int depth) {
    return switch (value) {
      case Boolean _, Character _, Byte _, Short _, Float _, Enum<?> _ -> 1;
      case CharSequence text -> text.length();
      case Object[] array -> ofSample(Arrays.asList(array), depth);
      case Group<?> group -> ofSample(group.size(), group::get, depth);
      case ArrayList<?> list when isKnown(list) -> ofSample(list, depth);
      case Collection<?> elements when isKnown(elements) ->
          ofSample(Arrays.asList(elements.toArray()), depth);
      case Map<?, ?> map when isKnown(map) ->
          of(map.keySet(), depth + 1)
              + of(map.values(), depth + 1)
              + (long) layout.header * map.size();
      case Object array when array.getClass().isArray() ->
          (long) Array.getLength(array) * width(array.getClass().componentType());
      default -> ofFields(value, depth);
    };
  }

  /** Walking a collection of the user's own would run the user's code. */
  private static boolean isKnown(Object container) {
    return container.getClass().getModule().isNamed();
  }

  private long ofFields(Object value, int depth) {
    List<Field> fields = ClassShape.of(value.getClass()).fields();
    long bytes = fields.isEmpty() ? OPAQUE_BYTES : 0;
    for (Field field : fields) {
      bytes +=
          field.getType().isPrimitive()
              ? width(field.getType())
              : layout.reference + of(ClassShape.read(field, value), depth + 1);
    }
    return bytes;
  }

  private static int width(Class<?> primitive) {
    return switch (primitive.getName()) {
      case "long", "double" -> Long.BYTES;
      case "int", "float" -> Integer.BYTES;
      case "short", "char" -> Short.BYTES;
      default -> 1;
    };
  }
}
