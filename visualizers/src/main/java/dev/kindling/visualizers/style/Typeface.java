package dev.kindling.visualizers.style;

import static java.util.Objects.requireNonNull;

import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

/** The bundled font files. A toolkit that loads them finds each by its family and weight. */
public enum Typeface {
  REGULAR("Inter-Regular.otf", Font.PLAIN, Font.SANS_SERIF),
  BOLD("Inter-Bold.otf", Font.BOLD, Font.SANS_SERIF),
  MONO("JetBrainsMono-Regular.ttf", Font.PLAIN, Font.MONOSPACED);

  private final String file;
  private final int weight;
  private final String systemFamily;

  Typeface(String file, int weight, String systemFamily) {
    this.file = file;
    this.weight = weight;
    this.systemFamily = systemFamily;
  }

  /** Where the font file is. */
  public URL url() {
    return requireNonNull(Typeface.class.getResource(file), file);
  }

  Font load() {
    try (InputStream in = url().openStream()) {
      return Font.createFont(Font.TRUETYPE_FONT, in).deriveFont(weight);
    } catch (IOException | FontFormatException e) {
      throw new IllegalStateException("Cannot load the font " + file, e);
    }
  }

  /** The system's font of this kind, which draws on all installed fonts for its glyphs. */
  Font system(int size) {
    return new Font(systemFamily, weight, size);
  }
}
