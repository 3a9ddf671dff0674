package dev.kindling.engine.sql.plan;

import java.util.List;
import java.util.function.Function;

/** Writes a tree in the layout of Spark's plans. */
public record TreeText<T>(
    Function<T, String> line, Function<T, List<T>> children, Function<T, List<T>> nested) {
  /**
   * Each node is one line. What is {@code nested} in it, such as a subquery, comes before its
   * children.
   */
  public String write(T root) {
    var text = new StringBuilder();
    append(text, root, "", "");
    return text.toString();
  }

  private void append(StringBuilder text, T node, String lead, String indent) {
    String margin = "\n" + lead.substring(0, Math.max(0, lead.length() - "+- ".length()));
    text.append(lead).append(line.apply(node).replace("\n", margin)).append('\n');
    List<T> below = children.apply(node);
    appendAll(text, nested.apply(node), indent + (below.isEmpty() ? "   " : ":  "));
    appendAll(text, below, indent);
  }

  private void appendAll(StringBuilder text, List<T> nodes, String indent) {
    for (int i = 0; i < nodes.size(); i++) {
      boolean last = i == nodes.size() - 1;
      append(text, nodes.get(i), indent + (last ? "+- " : ":- "), indent + (last ? "   " : ":  "));
    }
  }
}
