package dev.kindling.kernel.io;

import dev.kindling.profile.report.EarlierFormats;
import dev.kindling.visualizers.picture.Picture;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/** A picture as a Jupyter MIME bundle: its versioned data, and plain text for other viewers. */
public final class PictureBundle {
  private static final String MIME_TYPE = "application/vnd.kindling.picture+json";

  private PictureBundle() {}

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
