package dev.kindling.visualizers.style;

import java.awt.Color;
import java.util.List;

/** Okabe and Ito's colours, which colour-blind readers can tell apart, with grey for black. */
public enum Series implements Ink {
  BLUE(0x0072b2, Theme.DARK),
  ORANGE(0xe69f00, Theme.LIGHT),
  GREEN(0x009e73, Theme.DARK),
  PURPLE(0xcc79a7, Theme.DARK),
  SKY(0x56b4e9, Theme.LIGHT),
  VERMILION(0xd55e00, Theme.DARK),
  YELLOW(0xf0e442, Theme.LIGHT),
  GREY(0x7d8590, Theme.DARK);

  private static final List<Series> ALL = List.of(values());

  private final int rgb;
  private final Theme tone;

  Series(int rgb, Theme tone) {
    this.rgb = rgb;
    this.tone = tone;
  }

  /** The colour of the nth series. They repeat after eight. */
  public static Series of(int index) {
    return ALL.get(index % ALL.size());
  }

  @Override
  public Color in(Theme theme) {
    return new Color(rgb);
  }

  /** The ink of text written on this colour. */
  public Ink lettering() {
    return _ -> tone == Theme.DARK ? Color.WHITE : Role.TEXT.in(Theme.LIGHT);
  }
}
