package dev.kindling.kernel.io;

import dev.kindling.profile.report.EarlierFormats;
import dev.kindling.visualizers.Drawings;
import dev.kindling.visualizers.Export;
import dev.kindling.visualizers.picture.Picture;
import dev.kindling.visualizers.style.Theme;
import java.util.Base64;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/** A picture as a Jupyter MIME bundle: its versioned data, and plain text for other viewers. */
public final class PictureBundle {
  private static final String MIME_TYPE = "application/vnd.kindling.picture+json";

  private static final int PNG_WIDTH = 840;

  private PictureBundle() {}

  /** Draws a picture into an output's data, for viewers that do not know Kindling's. */
  public static void addImage(Picture picture, ObjectNode output) {
    byte[] png = Export.png(Drawings.of(picture, Theme.LIGHT, PNG_WIDTH));
    output.withObjectProperty("data").put("image/png", Base64.getEncoder().encodeToString(png));
    // The image has twice the pixels, to be sharp on dense screens.
    output.withObjectProperty("metadata").putObject("image/png").put("width", PNG_WIDTH);
  }

  /** The picture's bundle. Its data stays on one line, however the JSON around it is indented. */
  public static ObjectNode write(Picture picture) {
    ObjectNode bundle = Json.MAPPER.createObjectNode();
    String data = Json.MAPPER.writerFor(Picture.class).writeValueAsString(picture);
    bundle
        .putObject(MIME_TYPE)
        .put("version", Picture.FORMAT_VERSION)
        .putRawValue("picture", new RawValue(data));
    return bundle.put("text/plain", picture.text());
  }

  /** The picture in a bundle, unless there is none, or it is damaged or of an unknown version. */
  public static Optional<Picture> read(JsonNode bundle) {
    JsonNode stored = bundle.path(MIME_TYPE);
    int version = stored.path("version").asInt(0);
    JsonNode picture = stored.path("picture");
    if (version >= 1 && version < Picture.FORMAT_VERSION) {
      picture = picture.deepCopy();
      EarlierFormats.upgrade(picture, version);
    } else if (version != Picture.FORMAT_VERSION) {
      return Optional.empty();
    }
    try {
      return Optional.ofNullable(Json.MAPPER.treeToValue(picture, Picture.class));
    } catch (JacksonException damaged) {
      return Optional.empty();
    }
  }
}
