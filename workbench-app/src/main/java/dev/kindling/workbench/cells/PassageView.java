package dev.kindling.workbench.cells;

import dev.kindling.workbench.controls.GrowingText;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.output.Passage;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import javafx.scene.control.Hyperlink;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.StyleClassedTextArea;
import org.fxmisc.richtext.StyledTextArea;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** Output text that can be selected. Long text shows its two ends, until all of it is asked for. */
final class PassageView extends VBox {
  private static final double FULL_HEIGHT = 420;

  private final GrowingText excerpt = readOnly(new GrowingText());
  private final Hyperlink toggle = Nodes.link("Show all", this::toggle);
  private Passage passage = Passage.of("");
  private Passage shown = passage;
  private IntConsumer recordClicked = _ -> {};

  PassageView() {
    getStyleClass().add("passage");
    getChildren().addAll(excerpt, toggle);
    Nodes.show(toggle, false);
    excerpt.addEventHandler(MouseEvent.MOUSE_CLICKED, this::click);
  }

  /** Says whom to tell the number of a record that is clicked. */
  void onRecord(IntConsumer listener) {
    recordClicked = listener;
  }

  void show(Passage next) {
    if (next.equals(passage)) {
      return;
    }
    passage = next;
    collapse();
    excerpt.setFocusTraversable(!next.text().isEmpty());
    Nodes.show(toggle, next.isLong());
    Passage ends = next.excerpt();
    if (!ends.equals(shown)) {
      shown = ends;
      fill(excerpt, ends);
    }
  }

  private void click(MouseEvent click) {
    if (click.isStillSincePress() && click.getButton() == MouseButton.PRIMARY) {
      excerpt
          .hit(click.getX(), click.getY())
          .getCharacterIndex()
          .ifPresent(place -> passage.recordAt(place).ifPresent(recordClicked));
    }
  }

  private void toggle() {
    if (!getChildren().contains(excerpt)) {
      collapse();
      return;
    }
    StyleClassedTextArea all = Nodes.styled(readOnly(new StyleClassedTextArea()), "growing-text");
    all.setWrapText(true);
    fill(all, passage.unabridged());
    all.showParagraphAtTop(0);
    var scroller = new VirtualizedScrollPane<>(all);
    scroller.setPrefHeight(FULL_HEIGHT);
    getChildren().set(0, scroller);
    toggle.setText("Show less");
  }

  private void collapse() {
    if (!getChildren().contains(excerpt)) {
      getChildren().set(0, excerpt);
      toggle.setText("Show all");
    }
  }

  private static void fill(StyledTextArea<?, Collection<String>> area, Passage passage) {
    area.replaceText(passage.text());
    var styles = new StyleSpansBuilder<Collection<String>>();
    styles.add(List.of(), 0);
    for (Passage.Span span : passage.spans()) {
      styles.add(List.of(span.tone().name().toLowerCase(Locale.ROOT)), span.text().length());
    }
    area.setStyleSpans(0, styles.create());
    area.moveTo(0);
  }

  private static <T extends StyledTextArea<?, ?>> T readOnly(T area) {
    area.setEditable(false);
    area.setAccessibleRoleDescription("Output");
    area.setUndoManager(null);
    area.setFocusTraversable(false);
    return area;
  }
}
