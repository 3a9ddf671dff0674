package dev.kindling.engine.sql.plan;

import org.jspecify.annotations.Nullable;

/** Which rows of its window a row's function sees: by their places, or by their sort key. */
public record Frame(boolean byRows, Bound lower, Bound upper) {
  public static final Frame WHOLE = new Frame(true, Edge.UNBOUNDED, Edge.UNBOUNDED);

  /** One end of a frame. */
  public sealed interface Bound {}

  /** The window's end on that side, or the row itself; in a range, with its peers. */
  public enum Edge implements Bound {
    UNBOUNDED,
    CURRENT_ROW
  }

  /**
   * So many rows later, or earlier if negative. Whether it was written with PRECEDING shows only in
   * names.
   */
  public record RowOffset(int rows, boolean preceding) implements Bound {
    public RowOffset(int rows) {
      this(rows, false);
    }
  }

  /**
   * As far as a value of the one sort key.
   *
   * @param offset as the user gave it, and negative for PRECEDING; only for display
   * @param key stands for the row's sort key, and is all that {@code limit} reads
   * @param limit the key at this end of the frame, of the key's type; it allows for a descending
   *     order
   */
  public record KeyOffset(Expr offset, Attribute key, Expr limit) implements Bound {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof KeyOffset that && offset.equals(that.offset);
    }

    @Override
    public int hashCode() {
      return offset.hashCode();
    }
  }
}
