package dev.kindling.kernel.setup;

/**
 * How far a download has come.
 *
 * @param fraction from 0 to 1, or {@link #UNKNOWN}
 */
public record Progress(String text, double fraction) {
  public static final double UNKNOWN = -1;
}
