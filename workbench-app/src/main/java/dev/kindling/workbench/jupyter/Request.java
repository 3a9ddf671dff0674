package dev.kindling.workbench.jupyter;

import java.util.List;
import tools.jackson.databind.JsonNode;

/**
 * A message from a front end, whose signature was good.
 *
 * @param route the frames that lead an answer back to its sender
 */
record Request(List<byte[]> route, JsonNode header, JsonNode metadata, JsonNode content) {
  String type() {
    return header.path("msg_type").stringValue("");
  }

  String code() {
    return content.path("code").stringValue("");
  }

  boolean flag(String name, boolean otherwise) {
    return content.path(name).booleanValue(otherwise);
  }

  /** The cursor as a position in {@link #code}. Jupyter counts code points, and Java chars. */
  int cursor() {
    String code = code();
    int last = code.codePointCount(0, code.length());
    return code.offsetByCodePoints(0, Math.clamp(content.path("cursor_pos").asInt(last), 0, last));
  }
}
