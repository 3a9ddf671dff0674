package dev.kindling.visualizers.style;

import java.awt.Color;

/** A colour that follows the theme. */
@FunctionalInterface
public interface Ink {
  /** The colour under a theme. */
  Color in(Theme theme);

  /** This ink, from invisible at 0 to opaque at 1. */
  default Ink withOpacity(double opacity) {
    return theme -> {
      Color solid = in(theme);
      return new Color(solid.getRed(), solid.getGreen(), solid.getBlue(), (int) (255 * opacity));
    };
  }
}
