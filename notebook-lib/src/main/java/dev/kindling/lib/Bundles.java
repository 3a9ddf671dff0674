package dev.kindling.lib;

import dev.kindling.api.cell.CellHost;
import dev.kindling.api.cell.CellHosts;
import dev.kindling.api.cell.ValueText;
import dev.kindling.visualizers.picture.Picture;
import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** Shows what is no Dataset, with the calls that notebooks from JJava and IJava make. */
public final class Bundles {
  private static final String PLAIN = "text/plain";

  private Bundles() {}

  /** Shows an image as a PNG, and any other value as text. */
  public static void display(@Nullable Object value) {
    CellHost host = CellHosts.current();
    if (value instanceof Picture) {
      host.display(value);
    } else if (value instanceof RenderedImage image) {
      host.displayBundle(
          Map.of(
              "image/png",
              pngOf(image),
              PLAIN,
              "An image of " + image.getWidth() + " × " + image.getHeight() + " pixels"));
    } else {
      host.displayBundle(Map.of(PLAIN, ValueText.of(value)));
    }
  }

  /**
   * Shows text as HTML, Markdown or SVG where the viewer can, and elsewhere as it is.
   *
   * @param mimeType such as {@code "text/html"} or {@code "text/markdown"}
   */
  public static void display(Object text, String mimeType) {
    if (text instanceof RenderedImage) {
      display(text);
    } else if (mimeType.matches("text/[\\w.+-]+|image/svg\\+xml")) {
      Map<String, String> bundle = new HashMap<>(Map.of(PLAIN, ValueText.of(text)));
      bundle.put(mimeType, ValueText.of(text));
      CellHosts.current().displayBundle(bundle);
    } else {
      throw new IllegalArgumentException(
          "display takes a type of text, such as text/html or image/svg+xml, and not " + mimeType);
    }
  }

  private static String pngOf(RenderedImage image) {
    var bytes = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }
}
