package dev.kindling.visualizers.style;

/** The light or the dark look. */
public enum Theme {
  LIGHT,
  DARK
}
