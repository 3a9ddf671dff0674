package dev.kindling.workbench.jupyter;

import dev.kindling.kernel.io.Json;
import dev.kindling.kernel.io.PictureBundle;
import dev.kindling.visualizers.Drawings;
import dev.kindling.visualizers.Export;
import dev.kindling.visualizers.picture.Picture;
import dev.kindling.visualizers.picture.TablePicture;
import dev.kindling.visualizers.style.Theme;
import dev.kindling.workbench.export.HtmlTable;
import java.util.Base64;
import tools.jackson.databind.node.ObjectNode;

/** A picture as the content of a message that displays it. */
final class DisplayData {
  private static final int WIDTH = 840;

  private DisplayData() {}

  /** With the picture's own data, so that it comes alive again in the workbench. */
  static ObjectNode of(Picture picture) {
    return drawn(picture, PictureBundle.write(picture));
  }

  /** Without that data, for a picture that will soon be replaced. */
  static ObjectNode frameOf(Picture picture) {
    return drawn(picture, Json.MAPPER.createObjectNode().put("text/plain", picture.text()));
  }

  private static ObjectNode drawn(Picture picture, ObjectNode bundle) {
    ObjectNode content = Json.MAPPER.createObjectNode().set("data", bundle);
    ObjectNode metadata = content.putObject("metadata");
    if (picture instanceof TablePicture table) {
      bundle.put("text/html", HtmlTable.of(table).outerHtml());
    } else {
      addPng(picture, bundle, metadata);
    }
    return content;
  }

  /** A server may lack the system's font libraries, which must not cost the kernel. */
  private static void addPng(Picture picture, ObjectNode bundle, ObjectNode metadata) {
    try {
      byte[] png = Export.png(Drawings.of(picture, Theme.LIGHT, WIDTH));
      bundle.put("image/png", Base64.getEncoder().encodeToString(png));
      metadata.putObject("image/png").put("width", WIDTH);
    } catch (RuntimeException | LinkageError | InternalError e) {
      bundle.put("text/plain", picture.text() + "\nThis could not be drawn: " + e);
    }
  }
}
