package dev.kindling.workbench.jupyter;

import dev.kindling.kernel.io.Json;
import dev.kindling.kernel.io.PictureBundle;
import dev.kindling.visualizers.picture.Picture;
import dev.kindling.visualizers.picture.TablePicture;
import dev.kindling.workbench.export.HtmlTable;
import tools.jackson.databind.node.ObjectNode;

/** A picture as the content of a message that displays it. */
final class DisplayData {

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
    content.putObject("metadata");
    if (picture instanceof TablePicture table) {
      bundle.put("text/html", HtmlTable.of(table).outerHtml());
    } else {
      addPng(picture, content);
    }
    return content;
  }

  /** A server may lack the system's font libraries, which must not cost the kernel. */
  private static void addPng(Picture picture, ObjectNode content) {
    try {
      PictureBundle.addImage(picture, content);
    } catch (RuntimeException | LinkageError | InternalError e) {
      content
          .withObjectProperty("data")
          .put("text/plain", picture.text() + "\nThis could not be drawn: " + e);
    }
  }
}
