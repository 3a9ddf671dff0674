package dev.kindling.kernel.source;

import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Code after some edits. Its lines are those of the original.
 *
 * @param growth by the end of each edit in the text, how much longer the text is up to there
 */
public record EditedText(String text, NavigableMap<Integer, Integer> growth) {
  /** Applies edits that do not overlap. */
  public static EditedText of(String code, Stream<Edit> edits) {
    var text = new StringBuilder();
    NavigableMap<Integer, Integer> growth = new TreeMap<>();
    int copied = 0;
    for (Edit edit : edits.sorted(Comparator.comparingInt(Edit::start)).toList()) {
      text.append(code, copied, edit.start()).append(edit.replacement());
      copied = edit.end();
      growth.put(text.length(), text.length() - copied);
    }
    return new EditedText(text.append(code, copied, code.length()).toString(), growth);
  }

  /** Where a position in the edited text was in the original. */
  public int originalPosition(int position) {
    Map.Entry<Integer, Integer> before = growth.floorEntry(position);
    return before == null ? position : position - before.getValue();
  }
}
