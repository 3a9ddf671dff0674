package dev.kindling.workbench.controls;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** A row of names, of which one is underlined. */
public final class TabStrip<T> extends HBox {
  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

  private final Map<T, Button> tabs = new HashMap<>();
  private final Consumer<T> picked;

  /** An empty strip, which reports clicks. */
  public TabStrip(Consumer<T> picked) {
    this.picked = picked;
    getStyleClass().add("tab-strip");
  }

  /** Adds a tab at the end. */
  public void add(String name, T value) {
    Button tab = Nodes.focusedOnlyByKeys(new Button(name));
    tab.getStyleClass().setAll("strip-tab");
    tab.setMinWidth(USE_PREF_SIZE);

    tab.setOnAction(_ -> picked.accept(value));
    tabs.put(value, tab);
    getChildren().add(tab);
  }

  /** Shows or hides a tab. */
  public void offer(T value, boolean offered) {
    Nodes.show(requireNonNull(tabs.get(value)), offered);
  }

  /** Underlines a tab. */
  public void choose(T value) {
    tabs.forEach((each, tab) -> tab.pseudoClassStateChanged(CHOSEN, each.equals(value)));
  }
}
