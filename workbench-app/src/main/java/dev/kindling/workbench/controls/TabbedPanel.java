package dev.kindling.workbench.controls;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A panel with several pages, of which only the chosen one exists. */
public final class TabbedPanel extends VBox {
  private final Map<String, Supplier<Node>> pages = new HashMap<>();
  private final TabStrip<String> tabs = new TabStrip<>(this::choose);
  private String chosen = "";

  /** A panel with no pages yet. */
  public TabbedPanel(String style) {
    getStyleClass().addAll("tabbed-panel", style);
    getChildren().add(tabs);
  }

  /** Adds a page at the end. */
  public void add(String name, Supplier<Node> page) {
    pages.put(name, page);
    tabs.add(name, name);
  }

  /** Shows a page. */
  public void choose(String name) {
    if (!name.equals(chosen)) {
      chosen = name;
      tabs.choose(name);
      Node page = requireNonNull(pages.get(name)).get();
      VBox.setVgrow(page, Priority.ALWAYS);
      getChildren().remove(1, getChildren().size());
      getChildren().add(page);
    }
  }

  /** Gives the keys to the first control of the page, or to the tabs if it has none. */
  public void takeFocus() {
    if (!Nodes.focusFirstIn(getChildren().getLast())) {
      Nodes.focusFirstIn(tabs);
    }
  }
}
