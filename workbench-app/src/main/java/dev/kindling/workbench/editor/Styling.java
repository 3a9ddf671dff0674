package dev.kindling.workbench.editor;

import dev.kindling.workbench.controls.GrowingText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.fxmisc.richtext.model.StyleSpan;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** The style classes of each character of an editor's text, laid on in layers. */
final class Styling {
  private final List<List<String>> styles;

  Styling(int length) {
    styles = new ArrayList<>(Collections.nCopies(length, List.of()));
  }

  /** Adds a class to what there is of a range. */
  void add(int start, int end, String style) {
    List<String> under = List.of();
    List<String> both = List.of(style);
    for (int position = Math.max(0, start); position < Math.min(end, styles.size()); position++) {
      if (!styles.get(position).equals(under)) {
        under = styles.get(position);
        both = Stream.concat(under.stream(), Stream.of(style)).toList();
      }
      styles.set(position, both);
    }
  }

  /** Restyles only the lines that differ, since RichTextFX builds each such line anew. */
  void applyTo(GrowingText area) {
    int start = 0;
    for (int line = 0; line < area.getParagraphs().size(); line++) {
      int end = start + area.getParagraphLength(line);
      if (end > start && !matches(area.getStyleSpans(line), start)) {
        area.setStyleSpans(start, spansOf(start, end));
      }
      start = end + 1;
    }
  }

  private boolean matches(StyleSpans<Collection<String>> present, int start) {
    int position = start;
    for (StyleSpan<Collection<String>> span : present) {
      List<String> style = List.copyOf(span.getStyle());
      for (int end = position + span.getLength(); position < end; position++) {
        if (!styles.get(position).equals(style)) {
          return false;
        }
      }
    }
    return true;
  }

  private StyleSpans<Collection<String>> spansOf(int start, int end) {
    var spans = new StyleSpansBuilder<Collection<String>>();
    styles.subList(start, end).forEach(style -> spans.add(style, 1));
    return spans.create();
  }
}
