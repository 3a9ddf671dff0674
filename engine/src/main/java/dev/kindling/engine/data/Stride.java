package dev.kindling.engine.data;

/** Picks which records of a long run to look at, at gaps that follow no period of the data. */
public final class Stride {
  private static final int GOLDEN_RATIO = 0x9e3779b9;

  private int dice;
  private int gap = 1;
  private int left = 1;

  /** Counts a record, and tells whether it is picked. If so, {@link #skipAbout} must follow. */
  public boolean picks() {
    return --left == 0;
  }

  /** How many records the picked one stands for: itself, and those passed over before it. */
  public int weight() {
    return gap;
  }

  /** Makes the next pick about so many records away. */
  public void skipAbout(int mean) {
    dice += GOLDEN_RATIO;
    gap = (mean + 1) / 2 + (int) ((Integer.toUnsignedLong(dice) * mean) >>> Integer.SIZE);
    left = gap;
  }
}
