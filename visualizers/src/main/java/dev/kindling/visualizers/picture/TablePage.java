package dev.kindling.visualizers.picture;

/**
 * Which rows of a table are meant.
 *
 * @param number counted from 0
 * @param sortedBy a column's position, or {@link #UNSORTED}
 */
public record TablePage(int number, int sortedBy, boolean descending) {
  public static final int ROWS = 20;
  public static final int UNSORTED = -1;
  public static final TablePage FIRST = new TablePage(0, UNSORTED, false);

  private static final int ORDERS = 2 * (TablePicture.MAX_COLUMNS + 1);

  /** The page that {@link #code} stands for. */
  public static TablePage ofCode(int code) {
    return new TablePage(code / ORDERS, code % ORDERS / 2 - 1, code % 2 == 1);
  }

  /** It as one number, which is what a picture can ask its kernel. */
  public int code() {
    return number * ORDERS + 2 * (sortedBy + 1) + (descending ? 1 : 0);
  }

  /** How many rows come before it. */
  public int offset() {
    return number * ROWS;
  }

  /** So many pages on, or back. */
  public TablePage turned(int pages) {
    return new TablePage(Math.max(0, number + pages), sortedBy, descending);
  }

  /** After a click on a header, which goes from ascending to descending to unsorted. */
  public TablePage afterClickOn(int column) {
    if (column != sortedBy) {
      return new TablePage(0, column, false);
    }
    return descending ? FIRST : new TablePage(0, column, true);
  }
}
