package dev.kindling.spark.scala;

import dev.kindling.engine.hash.Murmur3;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Scala's rules for a tuple's elements, under which equal numbers are one whatever their type. */
public final class Tuples {
  private static final int PRODUCT_SEED = 0xcafebabe;

  private Tuples() {}

  static int seed(String tupleName) {
    return Murmur3.mix(PRODUCT_SEED, tupleName.hashCode());
  }

  public static int mix(int hash, @Nullable Object element) {
    return Murmur3.mix(hash, hash(element));
  }

  /** The hash of a row or a sequence. */
  public static int hashInOrder(List<? extends @Nullable Object> elements) {
    int hash = "Seq".hashCode();
    for (Object element : elements) {
      hash = mix(hash, element instanceof byte[] bytes ? Arrays.hashCode(bytes) : element);
    }
    return Murmur3.finish(hash, elements.size());
  }

  public static boolean same(@Nullable Object left, @Nullable Object right) {
    if (Objects.equals(left, right)) {
      return true;
    }
    Number a = asNumber(left);
    Number b = asNumber(right);
    if (a == null || b == null) {
      return false;
    }
    return (isFloating(a) || isFloating(b))
        ? a.doubleValue() == b.doubleValue()
        : a.longValue() == b.longValue();
  }

  private static int hash(@Nullable Object element) {
    if (element instanceof Long whole) {
      return hashWhole(whole);
    }
    if (element instanceof Number number && isFloating(number)) {
      return hashFloating(number.doubleValue());
    }
    return Objects.hashCode(element);
  }

  private static int hashWhole(long value) {
    return (int) value == value ? (int) value : Long.hashCode(value);
  }

  private static int hashFloating(double value) {
    long whole = (long) value;
    if ((double) whole == value) {
      return hashWhole(whole);
    }
    return (float) value == value ? Float.hashCode((float) value) : Double.hashCode(value);
  }

  private static boolean isFloating(Number number) {
    return number instanceof Double || number instanceof Float;
  }

  private static @Nullable Number asNumber(@Nullable Object element) {
    return switch (element) {
      case Character letter -> (int) letter;
      case Byte _, Short _, Integer _, Long _, Float _, Double _ -> (Number) element;
      case null, default -> null;
    };
  }
}
