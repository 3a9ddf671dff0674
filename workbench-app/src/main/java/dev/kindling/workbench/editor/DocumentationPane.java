package dev.kindling.workbench.editor;

import dev.kindling.kernel.assist.Documentation;
import dev.kindling.profile.text.Formats;
import dev.kindling.workbench.controls.Nodes;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** Signatures and their Javadoc, as plain text. */
final class DocumentationPane extends VBox {
  private static final int MAX_OVERLOADS = 6;
  private static final int MAX_CHARS = 700;

  DocumentationPane() {
    getStyleClass().add("documentation");
    setMaxHeight(USE_PREF_SIZE);
    Nodes.show(this, false);
  }

  /** Shows the overloads, and with {@code explained} what the first that has Javadoc says. */
  void show(List<Documentation> overloads, boolean explained) {
    List<Node> rows = new ArrayList<>();
    overloads.stream()
        .limit(MAX_OVERLOADS)
        .forEach(overload -> rows.add(Nodes.paragraph(overload.signature(), "signature")));
    if (overloads.size() > MAX_OVERLOADS) {
      rows.add(
          Nodes.label(Formats.count(overloads.size() - MAX_OVERLOADS, "more overload"), "muted"));
    }
    overloads.stream()
        .map(overload -> overload.text().strip())
        .filter(text -> explained && !text.isEmpty())
        .findFirst()
        .ifPresent(text -> rows.add(Nodes.paragraph(shortened(text), "javadoc")));
    getChildren().setAll(rows);
    Nodes.show(this, !rows.isEmpty());
  }

  private static String shortened(String text) {
    return text.length() <= MAX_CHARS ? text : text.substring(0, MAX_CHARS).stripTrailing() + "…";
  }
}
