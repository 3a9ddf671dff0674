package dev.kindling.workbench.code;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** What to look for in cells, and how. */
public record Search(String text, boolean matchCase, boolean wholeWord, boolean regex) {
  /** A pattern may look at each character this often, which no sensible one comes near. */
  private static final int LOOKS_PER_CHARACTER = 2_000;

  /** A place that was found, and what would take its place. */
  public record Hit(int start, int end, String replacement) {}

  /**
   * What finds it in a text. In a regular expression's replacement, {@code $1} is a group.
   *
   * <p>This and the finder throw an {@link IllegalArgumentException} that is meant for the user.
   */
  public Function<String, List<Hit>> finder(String replacement) {
    if (text.isEmpty()) {
      return _ -> List.of();
    }
    Pattern pattern = compile();
    String template = regex ? replacement : Matcher.quoteReplacement(replacement);
    return source -> hits(pattern.matcher(new Rationed(source)), template);
  }

  private Pattern compile() {
    String core = regex ? text : Pattern.quote(text);
    int flags =
        Pattern.MULTILINE | (matchCase ? 0 : Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    try {
      Pattern alone = Pattern.compile(core, flags);
      String letter = "\\p{javaJavaIdentifierPart}";
      return wholeWord
          ? Pattern.compile("(?<!" + letter + ")(?:" + core + ")(?!" + letter + ")", flags)
          : alone;
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(e.getDescription(), e);
    }
  }

  private static List<Hit> hits(Matcher found, String template) {
    List<Hit> hits = new ArrayList<>();
    try {
      for (int done = 0; found.find(); done = found.end()) {
        var upToItsEnd = new StringBuilder();
        found.appendReplacement(upToItsEnd, template);
        hits.add(new Hit(found.start(), found.end(), upToItsEnd.substring(found.start() - done)));
      }
    } catch (IndexOutOfBoundsException noSuchGroup) {
      throw new IllegalArgumentException(noSuchGroup.getMessage(), noSuchGroup);
    } catch (StackOverflowError e) {
      throw tooSlow();
    }
    return hits;
  }

  private static IllegalArgumentException tooSlow() {
    return new IllegalArgumentException("This pattern takes too long");
  }

  /** A text that stops a pattern which backtracks without end. */
  private static final class Rationed implements CharSequence {
    private final String text;
    private long looksLeft;

    Rationed(String text) {
      this.text = text;
      looksLeft = (text.length() + 1L) * LOOKS_PER_CHARACTER;
    }

    @Override
    public char charAt(int index) {
      if (--looksLeft < 0) {
        throw tooSlow();
      }
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.subSequence(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
