package dev.kindling.engine.serial;

import dev.kindling.engine.data.Bulk;
import dev.kindling.engine.data.Group;
import dev.kindling.spark.scala.Tuple2;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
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
  private final @Nullable LargeObjects large;
  private @Nullable Set<Object> seen;
  private int visits;

  private Sizes(Layout layout, @Nullable LargeObjects large) {
    this.layout = layout;
    this.large = large;
  }

  /** About how many bytes Kryo would make of the records, one by one. */
  public static long serialized(List<?> records) {
    return new Sizes(Layout.SERIALIZED, null).ofSample(records, 0);
  }

  /** About how many bytes the records would make as one graph. */
  public static long serializedTogether(List<?> records) {
    return together(Layout.SERIALIZED, records);
  }

  /** About how many bytes of heap the records hold. */
  public static long onHeap(List<?> records) {
    return Layout.HEAP.header + together(Layout.HEAP, records);
  }

  /** About how many bytes of heap one record holds, with the reference to it. */
  public static long ofOne(@Nullable Object record) {
    return ofOne(record, new LargeObjects());
  }

  static long ofOne(@Nullable Object record, LargeObjects large) {
    return Layout.HEAP.reference + large.measure(() -> new Sizes(Layout.HEAP, large).of(record, 1));
  }

  private static long together(Layout layout, List<?> records) {
    var large = new LargeObjects();
    return large.measure(() -> new Sizes(layout, large).ofSample(records, 0));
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
    if (value instanceof Bulk bulk) {
      return layout == Layout.HEAP ? bulk.heapBytes() : bulk.wireBytes();
    }
    if (large != null && large.isCounted(value)) {
      return 0;
    }
    long bytes = ofObject(value, depth);
    if (large != null) {
      large.note(value, bytes);
    }
    return bytes;
  }

  private long ofObject(Object value, int depth) {
    if (value instanceof String text) {
      return (long) layout.header + text.length() + (layout == Layout.HEAP ? 24 : 0);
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
      default -> isKnown(value) ? ofClosed(value, depth) : ofFields(value, depth);
    };
  }

  /** The JDK's classes hide their fields. These are the ones that can be large. */
  private long ofClosed(Object value, int depth) {
    return OPAQUE_BYTES
        + switch (value) {
          case BigInteger number -> number.bitLength() / Byte.SIZE;
          case BigDecimal number -> number.unscaledValue().bitLength() / Byte.SIZE;
          case BitSet bits -> bits.size() / Byte.SIZE;
          case ByteBuffer buffer -> buffer.capacity();
          case Optional<?> optional -> of(optional.orElse(null), depth + 1);
          case AtomicReference<?> reference -> of(reference.get(), depth + 1);
          case Map.Entry<?, ?> entry ->
              of(entry.getKey(), depth + 1) + of(entry.getValue(), depth + 1);
          default -> 0;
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
