package dev.kindling.engine.sql.vector;

import org.jspecify.annotations.Nullable;

/** Marks of which rows are null. In place of an array with no mark there may be none. */
public final class Nulls {
  private Nulls() {}

  /** The rows that are null in either. */
  public static boolean @Nullable [] either(boolean @Nullable [] left, boolean @Nullable [] right) {
    if (left == null || right == null) {
      return left == null ? right : left;
    }
    var marks = new boolean[left.length];
    for (int row = 0; row < marks.length; row++) {
      marks[row] = left[row] || right[row];
    }
    return marks;
  }

  /** The marks of these rows, where {@code padded} says that some of them are -1. */
  static boolean @Nullable [] take(boolean @Nullable [] marks, int[] rows, boolean padded) {
    if (marks == null && !padded) {
      return null;
    }
    var taken = new boolean[rows.length];
    for (int i = 0; i < rows.length; i++) {
      taken[i] = rows[i] < 0 || (marks != null && marks[rows[i]]);
    }
    return taken;
  }
}
