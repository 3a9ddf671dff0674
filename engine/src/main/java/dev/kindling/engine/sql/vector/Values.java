package dev.kindling.engine.sql.vector;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Order and equality of boxed values, as SQL has them: NaN is the greatest, and -0.0 is 0.0. */
public final class Values {
  private Values() {}

  /** Orders two values of one orderable type. Null comes first. */
  public static int compare(@Nullable Object left, @Nullable Object right) {
    if (left == null || right == null) {
      return Boolean.compare(left != null, right != null);
    }
    return switch (left) {
      case String text -> compareText(text, (String) right);
      case Long whole -> whole.compareTo((Long) right);
      case Double number -> compareDoubles(number, (Double) right);
      case BigDecimal number -> number.compareTo((BigDecimal) right);
      case Boolean truth -> truth.compareTo((Boolean) right);
      case byte[] bytes -> Arrays.compareUnsigned(bytes, (byte[]) right);
      default -> compareLists((List<?>) left, (List<?>) right);
    };
  }

  public static int compareDoubles(double left, double right) {
    return left == right ? 0 : Double.compare(left, right);
  }

  /** By code point, which is the order of UTF-8 bytes. */
  public static int compareText(String left, String right) {
    int shared = Math.min(left.length(), right.length());
    for (int i = 0; i < shared; i++) {
      if (left.charAt(i) != right.charAt(i)) {
        return Integer.compare(left.codePointAt(i), right.codePointAt(i));
      }
    }
    return Integer.compare(left.length(), right.length());
  }

  /** A stand-in whose {@code equals} and {@code hashCode} are SQL's, for a key in a hash table. */
  public static @Nullable Object key(@Nullable Object value) {
    return switch (value) {
      case Double number -> number + 0.0;
      case byte[] bytes -> ByteBuffer.wrap(bytes);
      case List<?> list -> list.stream().map(Values::key).toList();
      case MapValue map -> entryKeys(map);
      case null, default -> value;
    };
  }

  private static Map<@Nullable Object, @Nullable Object> entryKeys(MapValue map) {
    Map<@Nullable Object, @Nullable Object> entries = new HashMap<>();
    for (int i = 0; i < map.size(); i++) {
      entries.put(key(map.keys().get(i)), key(map.values().get(i)));
    }
    return entries;
  }

  private static int compareLists(List<?> left, List<?> right) {
    int shared = Math.min(left.size(), right.size());
    for (int i = 0; i < shared; i++) {
      int order = compare(left.get(i), right.get(i));
      if (order != 0) {
        return order;
      }
    }
    return Integer.compare(left.size(), right.size());
  }
}
