package dev.kindling.engine.keyed;

/** A stable sort of numbers that also tells where each came from, which the JDK's does not. */
final class RadixSort {
  private static final int DIGIT_BITS = 11;
  private static final int DIGITS = 1 << DIGIT_BITS;

  private RadixSort() {}

  /** Sorts the values in place, and gives the place that each had before. */
  static int[] sort(long[] values) {
    int[] places = new int[values.length];
    long least = Long.MAX_VALUE;
    long greatest = Long.MIN_VALUE;
    for (int place = 0; place < values.length; place++) {
      places[place] = place;
      least = Math.min(least, values[place]);
      greatest = Math.max(greatest, values[place]);
    }
    if (least >= greatest) {
      return places;
    }
    int bits = Long.SIZE - Long.numberOfLeadingZeros(greatest - least);
    var from = new Rows(values, places);
    var to = new Rows(new long[values.length], new int[values.length]);
    for (int shift = 0; shift < bits; shift += DIGIT_BITS) {
      from.deal(to, least, shift);
      Rows emptied = from;
      from = to;
      to = emptied;
    }
    System.arraycopy(from.values, 0, values, 0, values.length);
    return from.places;
  }

  private static final class Rows {
    final long[] values;
    final int[] places;

    Rows(long[] values, int[] places) {
      this.values = values;
      this.places = places;
    }

    /** Moves the rows over in the order of one digit of their distance from the least value. */
    void deal(Rows to, long least, int shift) {
      int[] next = new int[DIGITS + 1];
      for (long value : values) {
        next[digit(value - least, shift) + 1]++;
      }
      for (int digit = 1; digit < DIGITS; digit++) {
        next[digit] += next[digit - 1];
      }
      for (int row = 0; row < values.length; row++) {
        int target = next[digit(values[row] - least, shift)]++;
        to.values[target] = values[row];
        to.places[target] = places[row];
      }
    }

    private static int digit(long distance, int shift) {
      return (int) (distance >>> shift) & (DIGITS - 1);
    }
  }
}
