package dev.kindling.engine.sql.operator;

import java.util.Arrays;

/** A stable sort: by the digits of the first key's codes, and then each tie by the next key. */
final class RowSort {
  private static final int FEW = 24;
  private static final int MAX_DIGIT_BITS = 11;
  private static final int MAX_TEXT_DEPTH = 128;
  private static final int BYTE_MASK = 0xFF;

  private final SortKey[] keys;
  private final int[] rows;
  private final long[] codes;
  private final int[] spareRows;
  private final long[] spareCodes;

  RowSort(SortKey[] keys, int size) {
    this.keys = keys;
    rows = new int[size];
    Arrays.setAll(rows, row -> row);
    codes = new long[size];
    spareRows = new int[size];
    spareCodes = new long[size];
  }

  int[] run() {
    sort(0, rows.length, 0);
    return rows;
  }

  private void sort(int from, int to, int column) {
    if (to - from < 2 || column == keys.length) {
      return;
    }
    SortKey key = keys[column];
    if (!key.hasNulls()) {
      sortValues(from, to, column, 0);
    } else if (key.nullsFirst()) {
      int border = moveNulls(from, to, key);
      sort(from, border, column + 1);
      sortValues(border, to, column, 0);
    } else {
      int border = moveNulls(from, to, key);
      sortValues(from, border, column, 0);
      sort(border, to, column + 1);
    }
  }

  /** Moves the nulls to their end, and tells where the second part starts. */
  private int moveNulls(int from, int to, SortKey key) {
    int border = from;
    int later = 0;
    for (int at = from; at < to; at++) {
      if (key.isNull(rows[at]) == key.nullsFirst()) {
        rows[border++] = rows[at];
      } else {
        spareRows[later++] = rows[at];
      }
    }
    System.arraycopy(spareRows, 0, rows, border, later);
    return border;
  }

  /** Strings agree in their first {@code depth} characters. */
  private void sortValues(int from, int to, int column, int depth) {
    SortKey key = keys[column];
    if (key.isPrimitive()) {
      for (int at = from; at < to; at++) {
        codes[at] = key.code(rows[at]);
      }
    } else if (depth > MAX_TEXT_DEPTH || !encodeText(from, to, key, depth)) {
      mergeSort(from, to, column);
      return;
    }
    sortByCodes(from, to);
    if (!key.isPrimitive() || column + 1 < keys.length) {
      breakTies(from, to, column, depth);
    }
  }

  private void breakTies(int from, int to, int column, int depth) {
    SortKey key = keys[column];
    for (int start = from; start < to; ) {
      int end = start + 1;
      while (end < to && codes[end] == codes[start]) {
        end++;
      }
      if (key.isPrimitive() || (key.directed(codes[start]) & BYTE_MASK) == 0) {
        sort(start, end, column + 1);
      } else if (end - start > 1) {
        sortValues(start, end, column, depth + Long.BYTES);
      }
      start = end;
    }
  }

  /** Packs eight characters into each code, with 0 past the end. It fails on wider ones. */
  private boolean encodeText(int from, int to, SortKey key, int depth) {
    for (int at = from; at < to; at++) {
      if (!(key.object(rows[at]) instanceof String text)) {
        return false;
      }
      long code = 0;
      for (int place = depth; place < depth + Long.BYTES; place++) {
        int digit = place < text.length() ? text.charAt(place) + 1 : 0;
        if (digit > BYTE_MASK) {
          return false;
        }
        code = (code << Byte.SIZE) | digit;
      }
      codes[at] = key.directed(code ^ Long.MIN_VALUE);
    }
    return true;
  }

  private void sortByCodes(int from, int to) {
    if (to - from <= FEW) {
      insertionSort(from, to);
      return;
    }
    long least = codes[from];
    long greatest = least;
    boolean rising = true;
    for (int at = from + 1; at < to; at++) {
      rising &= codes[at] >= greatest;
      least = Math.min(least, codes[at]);
      greatest = Math.max(greatest, codes[at]);
    }
    if (rising) {
      return;
    }
    int digitBits = Math.min(MAX_DIGIT_BITS, bitsOf(to - from));
    int shift = Math.max(0, bitsOf(greatest - least) - digitBits);
    int[] ends = scatter(from, to, least, shift, (int) ((greatest - least) >>> shift) + 1);
    int start = from;
    for (int digit = 0; shift > 0 && digit < ends.length; digit++) {
      if (ends[digit] - start > 1) {
        sortByCodes(start, ends[digit]);
      }
      start = ends[digit];
    }
  }

  /** Sorts by the leading digit, and tells where each digit's rows end. */
  private int[] scatter(int from, int to, long least, int shift, int digits) {
    var places = new int[digits];
    for (int at = from; at < to; at++) {
      places[(int) ((codes[at] - least) >>> shift)]++;
    }
    Counts.toStarts(places, from);
    for (int at = from; at < to; at++) {
      int place = places[(int) ((codes[at] - least) >>> shift)]++;
      spareCodes[place] = codes[at];
      spareRows[place] = rows[at];
    }
    System.arraycopy(spareCodes, from, codes, from, to - from);
    System.arraycopy(spareRows, from, rows, from, to - from);
    return places;
  }

  private void insertionSort(int from, int to) {
    for (int next = from + 1; next < to; next++) {
      long code = codes[next];
      int row = rows[next];
      int at = next;
      for (; at > from && codes[at - 1] > code; at--) {
        codes[at] = codes[at - 1];
        rows[at] = rows[at - 1];
      }
      codes[at] = code;
      rows[at] = row;
    }
  }

  private void mergeSort(int from, int to, int column) {
    if (to - from < 2) {
      return;
    }
    int middle = (from + to) >>> 1;
    mergeSort(from, middle, column);
    mergeSort(middle, to, column);
    System.arraycopy(rows, from, spareRows, from, middle - from);
    int right = middle;
    int at = from;
    for (int left = from; left < middle; at++) {
      boolean rightFirst = right < to && precedes(rows[right], spareRows[left], column);
      rows[at] = rightFirst ? rows[right++] : spareRows[left++];
    }
  }

  private boolean precedes(int row, int other, int firstColumn) {
    int order = 0;
    for (int column = firstColumn; order == 0 && column < keys.length; column++) {
      order = keys[column].compare(row, keys[column], other);
    }
    return order < 0;
  }

  private static int bitsOf(long number) {
    return Long.SIZE - Long.numberOfLeadingZeros(number);
  }
}
