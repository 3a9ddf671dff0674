package dev.kindling.kernel.notebook;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** nbformat's way to store text: one string, or a list of lines that keep their line ends. */
public final class MultilineText {
  private static final Pattern AFTER_NEWLINE = Pattern.compile("(?<=\n)");

  private MultilineText() {}

  static boolean isText(JsonNode node) {
    return node.isString() || (node.isArray() && node.valueStream().allMatch(JsonNode::isString));
  }

  /** The text, which is empty if the node holds none. */
  public static String read(JsonNode node) {
    if (!isText(node)) {
      return "";
    }
    return node.isString()
        ? node.stringValue()
        : node.valueStream().map(JsonNode::stringValue).collect(Collectors.joining());
  }

  static ArrayNode write(String text) {
    ArrayNode lines = JsonNodeFactory.instance.arrayNode();
    AFTER_NEWLINE.splitAsStream(text).filter(line -> !line.isEmpty()).forEach(lines::add);
    return lines;
  }
}
