package dev.kindling.visualizers.picture;

import java.util.Locale;

/** The kinds of chart. */
public enum ChartKind {
  BAR,
  LINE,
  SCATTER,
  HISTOGRAM;

  /** Its name in a call of {@code chart}. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Its name at the start of a sentence. */
  public String title() {
    return name().charAt(0) + word().substring(1);
  }
}
