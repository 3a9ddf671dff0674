package dev.kindling.engine.sql.function.value;

import dev.kindling.engine.sql.error.QueryException;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Turns a LIKE pattern into a test of texts. */
public final class LikePattern {
  private LikePattern() {}

  public static Predicate<String> compile(String pattern, char escape) {
    if (pattern.indexOf('_') < 0 && pattern.indexOf(escape) < 0) {
      List<String> pieces = List.of(pattern.split("%", -1));
      return pieces.size() == 1 ? pattern::equals : text -> hasInOrder(text, pieces);
    }
    var regex = new StringBuilder();
    PrimitiveIterator.OfInt characters = pattern.codePoints().iterator();
    while (characters.hasNext()) {
      int next = characters.nextInt();
      if (next == escape) {
        regex.append(Pattern.quote(Character.toString(escaped(characters, pattern, escape))));
      } else {
        regex.append(
            next == '%' ? ".*" : next == '_' ? "." : Pattern.quote(Character.toString(next)));
      }
    }
    return Pattern.compile(regex.toString(), Pattern.DOTALL).asMatchPredicate();
  }

  private static int escaped(PrimitiveIterator.OfInt characters, String pattern, char escape) {
    if (!characters.hasNext()) {
      throw QueryException.analysis(
          "INVALID_FORMAT.ESC_AT_THE_END",
          "The pattern '" + pattern + "' ends in its escape character.");
    }
    int next = characters.nextInt();
    if (next != '_' && next != '%' && next != escape) {
      throw QueryException.analysis(
          "INVALID_FORMAT.ESC_IN_THE_MIDDLE",
          "In the pattern '" + pattern + "', only _, % and the escape character can be escaped.");
    }
    return next;
  }

  /**
   * Whether it starts with the first piece, ends with the last, and has the others between them.
   */
  private static boolean hasInOrder(String text, List<String> pieces) {
    if (!text.startsWith(pieces.getFirst())) {
      return false;
    }
    int from = pieces.getFirst().length();
    for (int i = 1; i < pieces.size() - 1; i++) {
      int found = text.indexOf(pieces.get(i), from);
      if (found < 0) {
        return false;
      }
      from = found + pieces.get(i).length();
    }
    return text.length() - from >= pieces.getLast().length() && text.endsWith(pieces.getLast());
  }
}
