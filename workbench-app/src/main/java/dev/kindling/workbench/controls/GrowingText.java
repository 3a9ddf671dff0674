package dev.kindling.workbench.controls;

import dev.kindling.workbench.code.Edit;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.input.ScrollEvent;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.fxmisc.richtext.StyledTextArea;
import org.fxmisc.richtext.model.Paragraph;
import org.jspecify.annotations.Nullable;

/**
 * A text area that is as tall as its wrapped text, and leaves scrolling to the page around it. A
 * paragraph's style is the room to keep free on its right; a span's is its style classes.
 */
public class GrowingText extends StyledTextArea<Double, Collection<String>> {
  public static final Font FONT = Font.font("JetBrains Mono", 13);
  private static final double LEADING = 2.5;

  /** RichTextFX knows only the heights of paragraphs in view, so they are measured here. */
  private final Text ruler = new Text();

  /** A keystroke changes one paragraph, and the others keep their heights. */
  private Map<Wrapped, Double> heights = Map.of();

  private double[] lineTops = {};
  private double measuredWidth = -1;

  private record Wrapped(String text, double width) {}

  /** An empty area. */
  public GrowingText() {
    super(0.0, GrowingText::styleLine, List.of(), GrowingText::styleSpan, false);
    getStyleClass().add("growing-text");
    setWrapText(true);
    setUseInitialStyleForInsertion(true);
    setMinHeight(USE_PREF_SIZE);
    setPrefWidth(0);
    ruler.setFont(FONT);
    ruler.setLineSpacing(LEADING);
    setAccessibleRole(AccessibleRole.TEXT_AREA);
    multiPlainChanges().subscribe(_ -> textChanged());
    selectionProperty()
        .subscribe(() -> notifyAccessibleAttributeChanged(AccessibleAttribute.SELECTION_END));
    addEventFilter(ScrollEvent.SCROLL, this::passOn);
    // RichTextFX does this only on a platform that claims to have input methods.
    setOnInputMethodTextChanged(this::handleInputMethodEvent);
    setOnContextMenuRequested(request -> TextMenu.show(this, request));
  }

  /** How far below the top a line starts. Lines count from 0, and one past the last is the end. */
  public double lineTop(int line) {
    return getInsets().getTop() + lineTops(getWidth())[line];
  }

  /** The line at a height, counted from 0. */
  public int lineAt(double y) {
    return (int) IntStream.range(1, getParagraphs().size()).filter(i -> lineTop(i) <= y).count();
  }

  /** Makes a line wrap early, to leave room at its right. */
  public void keepFree(int line, double room) {
    if (getParagraph(line).getParagraphStyle() != room) {
      setParagraphStyle(line, room);
      measureAgain();
    }
  }

  /** Makes an edit, and selects what it says. */
  public void apply(Edit edit) {
    if (edit.start() < edit.end() || !edit.text().isEmpty()) {
      replaceText(edit.start(), edit.end(), edit.text());
    }
    selectRange(edit.anchor(), edit.caret());
  }

  /** Makes an edit that one Undo takes back, and nothing with it. */
  public void applyAlone(Edit edit) {
    getUndoManager().preventMerge();
    apply(edit);
    getUndoManager().preventMerge();
  }

  /** RichTextFX tells screen readers nothing by itself. */
  @Override
  public @Nullable Object queryAccessibleAttribute(
      AccessibleAttribute attribute, Object... parameters) {
    return switch (attribute) {
      case TEXT -> getText();
      case EDITABLE -> isEditable();
      case FONT -> FONT;
      case CARET_OFFSET -> getCaretPosition();
      case SELECTION_START -> getSelection().getStart();
      case SELECTION_END -> getSelection().getEnd();
      default -> super.queryAccessibleAttribute(attribute, parameters);
    };
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computePrefHeight(double width) {
    double[] tops = lineTops(width < 0 ? getWidth() : width);
    return getInsets().getTop() + tops[tops.length - 1] + getInsets().getBottom();
  }

  private double[] lineTops(double width) {
    double inner = width - getInsets().getLeft() - getInsets().getRight();
    if (inner != measuredWidth || lineTops.length != getParagraphs().size() + 1) {
      measuredWidth = inner;
      lineTops = new double[getParagraphs().size() + 1];
      Map<Wrapped, Double> known = heights;
      heights = new HashMap<>();
      int line = 0;
      for (Paragraph<Double, ?, ?> paragraph : getParagraphs()) {
        var text = new Wrapped(paragraph.getText(), inner - paragraph.getParagraphStyle());
        double height = known.containsKey(text) ? known.get(text) : measure(text);
        heights.put(text, height);
        lineTops[line + 1] = lineTops[line] + height;
        line++;
      }
    }
    return lineTops;
  }

  private double measure(Wrapped paragraph) {
    ruler.setText(paragraph.text());
    ruler.setWrappingWidth(Math.max(0, paragraph.width()));
    return Math.ceil(ruler.getLayoutBounds().getHeight() + 2);
  }

  private void textChanged() {
    measureAgain();
    notifyAccessibleAttributeChanged(AccessibleAttribute.TEXT);
  }

  private void measureAgain() {
    measuredWidth = -1;
    requestLayout();
  }

  private void passOn(ScrollEvent scroll) {
    scroll.consume();
    getParent().fireEvent(scroll.copyFor(getParent(), getParent()));
  }

  private static void styleLine(TextFlow line, Double roomAtRight) {
    line.setPadding(new Insets(1, roomAtRight, 1, 0));
    line.setLineSpacing(LEADING);
  }

  private static void styleSpan(Text span, Collection<String> classes) {
    span.getStyleClass().addAll(classes);
  }
}
