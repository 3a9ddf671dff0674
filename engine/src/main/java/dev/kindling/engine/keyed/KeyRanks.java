package dev.kindling.engine.keyed;

import dev.kindling.engine.data.Column;
import dev.kindling.engine.data.NaturalOrder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * A number for each key, such that a lesser number means a lesser key.
 *
 * @param decisive whether equal numbers also mean equal keys
 */
@SuppressWarnings("ArrayRecordComponent") // It lives for one sort, and is never compared.
record KeyRanks(long[] values, boolean decisive) {
  private static final int LAST_BYTE = 0xff;

  /** Keys of which nothing is known all get the same number. */
  static <K> KeyRanks of(Column<K> keys, Comparator<K> order) {
    long[] values = new long[keys.size()];
    boolean natural = order instanceof NaturalOrder || Comparator.naturalOrder().equals(order);
    if (natural && keys.isUnboxed()) {
      Arrays.setAll(values, place -> ofNumber((Number) keys.get(place)));
      return new KeyRanks(values, true);
    }
    if (natural && keys.stream().allMatch(String.class::isInstance)) {
      int shared = sharedPrefix(keys);
      Arrays.setAll(values, place -> ofText((String) keys.get(place), shared));
    }
    return new KeyRanks(values, false);
  }

  private static long ofNumber(Number number) {
    if (number instanceof Double real) {
      long bits = Double.doubleToLongBits(real);
      return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
    }
    return number.longValue();
  }

  /** Eight chars as bytes. From a char that is too large for one, all the rest count as largest. */
  private static long ofText(String text, int start) {
    long rank = 0;
    int next = 0;
    for (int index = start; index < start + Long.BYTES; index++) {
      if (next != LAST_BYTE) {
        next = index < text.length() ? Math.min(text.charAt(index), LAST_BYTE) : 0;
      }
      rank = rank << Byte.SIZE | next;
    }
    return rank ^ Long.MIN_VALUE;
  }

  private static int sharedPrefix(List<?> texts) {
    String first = texts.isEmpty() ? "" : (String) texts.getFirst();
    int length = first.length();
    for (int place = 1; place < texts.size() && length > 0; place++) {
      while (!first.regionMatches(0, (String) texts.get(place), 0, length)) {
        length = length > Long.SIZE ? length / 2 : length - 1;
      }
    }
    return length;
  }
}
