package dev.kindling.visualizers.style;

import java.awt.Color;

/** Colours, named by what they are for. */
public enum Role implements Ink {
  CANVAS(0xffffff, 0x0d1117),
  SURFACE(0xf6f8fa, 0x161b22),
  BORDER(0xd0d7de, 0x363d47),
  GRID(0xe6eaef, 0x262c36),
  TEXT(0x1f2328, 0xe6edf3),
  MUTED(0x656d76, 0x9198a1),
  ACCENT(0x0969da, 0x4493f8),
  ACCENT_SURFACE(0xf1f7ff, 0x111d2f),
  SUCCESS(0x1a7f37, 0x3fb950),
  DANGER(0xcf222e, 0xf85149),
  DANGER_SOFT(0xf3b3b8, 0x7a3032),
  WARNING(0x9a6700, 0xd29922),
  SHUFFLE(0xd46a00, 0xf0883e),
  CACHE(0x8250df, 0xab7df8),
  CACHE_SURFACE(0xfbf5ff, 0x1e1931),
  NOTE_BORDER(0xe3b341, 0x8a6116),
  NOTE_SURFACE(0xfff8e5, 0x272115);

  private final int light;
  private final int dark;

  Role(int light, int dark) {
    this.light = light;
    this.dark = dark;
  }

  @Override
  public Color in(Theme theme) {
    return new Color(theme == Theme.LIGHT ? light : dark);
  }
}
