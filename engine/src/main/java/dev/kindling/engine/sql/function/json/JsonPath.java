package dev.kindling.engine.sql.function.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A path such as {@code $.orders[0].id}, in which {@code [*]} stands for all elements. */
public final class JsonPath {
  private static final Pattern STEP =
      Pattern.compile(
          "\\G(?:\\[(?<index>\\d{1,9}|\\*)]|\\.(?<name>[^.\\[]+)|\\['(?<quoted>[^']+)'])");

  private final List<Step> steps = new ArrayList<>();

  /** A field's name, or else an index, where -1 is all. */
  private record Step(@Nullable String name, int index) {
    boolean isAll() {
      return name == null && index < 0;
    }
  }

  /** How the matches of {@code [*]} are put together. */
  private enum Gathering {
    /** One match stands alone, and several make an array. */
    LOOSE,
    /** They always make an array. */
    NESTED,
    /** Arrays among them are dissolved. */
    FLAT
  }

  private JsonPath() {}

  public static Optional<JsonPath> parse(String text) {
    if (!text.startsWith("$")) {
      return Optional.empty();
    }
    var path = new JsonPath();
    int end = 0;
    for (Matcher step = STEP.matcher(text.substring(1)); step.find(); end = step.end()) {
      String index = step.group("index");
      String name = step.group("name") == null ? step.group("quoted") : step.group("name");
      path.steps.add(
          new Step(name, index == null || index.equals("*") ? -1 : Integer.parseInt(index)));
    }
    return end == text.length() - 1 ? Optional.of(path) : Optional.empty();
  }

  public @Nullable String find(String json) {
    List<JsonNode> found = matches(Json.parse(json), 0, Gathering.LOOSE);
    if (found.isEmpty()) {
      return null;
    }
    boolean bare = found.getFirst().isString() && steps.stream().noneMatch(Step::isAll);
    return bare ? found.getFirst().stringValue() : found.getFirst().toString();
  }

  private List<JsonNode> matches(JsonNode node, int depth, Gathering gathering) {
    if (node.isMissingNode()) {
      return List.of();
    }
    if (depth == steps.size()) {
      return node.isArray() && gathering == Gathering.FLAT
          ? ofElements(node, depth, gathering)
          : List.of(node);
    }
    Step step = steps.get(depth);
    String name = step.name();
    if (name != null) {
      return node.hasNonNull(name) ? matches(node.path(name), depth + 1, gathering) : List.of();
    }
    boolean allFollows = depth + 1 < steps.size() && steps.get(depth + 1).isAll();
    if (!step.isAll()) {
      return matches(node.path(step.index()), depth + 1, allFollows ? Gathering.NESTED : gathering);
    }
    return node.isArray() ? ofAll(node, depth, allFollows, gathering) : List.of();
  }

  private List<JsonNode> ofAll(JsonNode array, int depth, boolean twice, Gathering gathering) {
    Gathering inner = twice || gathering == Gathering.FLAT ? Gathering.FLAT : Gathering.NESTED;
    List<JsonNode> found = ofElements(array, depth + (twice ? 2 : 1), inner);
    boolean alone =
        found.isEmpty() || (found.size() == 1 && !twice && gathering != Gathering.NESTED);
    return alone ? found : List.of(Json.MAPPER.createArrayNode().addAll(found));
  }

  private List<JsonNode> ofElements(JsonNode array, int depth, Gathering gathering) {
    return array
        .valueStream()
        .flatMap(element -> matches(element, depth, gathering).stream())
        .toList();
  }
}
