package dev.kindling.workbench.controls;

import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.input.ScrollEvent;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.fxmisc.richtext.StyledTextArea;

/**
 * A text area that is as tall as its wrapped text, and leaves scrolling to the page around it. A
 * paragraph's style is the room to keep free on its right; a span's is its style classes.
 */
public class GrowingText extends StyledTextArea<Double, Collection<String>> {
  public static final Font FONT = Font.font("JetBrains Mono", 13);
  private static final double LEADING = 2.5;

  /** RichTextFX knows only the heights of paragraphs in view, so they are measured here. */
  private final Text ruler = new Text();

  private double[] lineTops = {};
  private double measuredWidth = -1;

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
    richChanges().subscribe(_ -> measureAgain());
    addEventFilter(ScrollEvent.SCROLL, this::passOn);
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
      for (int line = 0; line < getParagraphs().size(); line++) {
        ruler.setText(getText(line));
        ruler.setWrappingWidth(Math.max(0, inner - getParagraph(line).getParagraphStyle()));
        double text = ruler.getLayoutBounds().getHeight();
        lineTops[line + 1] = lineTops[line] + Math.ceil(text + 2);
      }
    }
    return lineTops;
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
