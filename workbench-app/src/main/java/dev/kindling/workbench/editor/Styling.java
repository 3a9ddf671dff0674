package dev.kindling.workbench.editor;

import dev.kindling.workbench.controls.GrowingText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** The style classes of an editor's text, laid on in layers. */
final class Styling {
  /** Each class is a bit. */
  private final List<String> classes = new ArrayList<>();

  private final int[] bitsOfCharacters;
  private final Map<Integer, List<String>> combinations = new HashMap<>();

  Styling(int length) {
    bitsOfCharacters = new int[length];
  }

  /** Adds a class to what there is of a range. */
  void add(int start, int end, String style) {
    if (!classes.contains(style)) {
      classes.add(style);
    }
    int bit = 1 << classes.indexOf(style);
    for (int at = Math.max(0, start); at < Math.min(end, bitsOfCharacters.length); at++) {
      bitsOfCharacters[at] |= bit;
    }
  }

  /** Restyles only the lines that differ, since RichTextFX builds each such line anew. */
  void applyTo(GrowingText area) {
    int start = 0;
    for (var line : List.copyOf(area.getParagraphs())) {
      int end = start + line.length();
      if (end > start) {
        StyleSpans<Collection<String>> wanted = spansOf(start, end);
        if (!wanted.equals(line.getStyleSpans())) {
          area.setStyleSpans(start, wanted);
        }
      }
      start = end + 1;
    }
  }

  private StyleSpans<Collection<String>> spansOf(int start, int end) {
    var spans = new StyleSpansBuilder<Collection<String>>();
    int from = start;
    for (int at = start + 1; at <= end; at++) {
      if (at == end || bitsOfCharacters[at] != bitsOfCharacters[from]) {
        spans.add(combinations.computeIfAbsent(bitsOfCharacters[from], this::classesOf), at - from);
        from = at;
      }
    }
    return spans.create();
  }

  private List<String> classesOf(int bits) {
    return classes.stream()
        .filter(style -> (bits & (1 << classes.indexOf(style))) != 0)
        .sorted()
        .toList();
  }
}
