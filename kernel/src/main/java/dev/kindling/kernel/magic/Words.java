package dev.kindling.kernel.magic;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.regex.Pattern;

/** A line of arguments, in which quotes keep a word with spaces together. */
public final class Words {
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|\\S+");

  private Words() {}

  /** The words of a line, without their quotes. */
  public static List<String> of(String line) {
    return WORD.matcher(line)
        .results()
        .map(
            word ->
                requireNonNullElse(word.group(1), requireNonNullElse(word.group(2), word.group())))
        .toList();
  }

  /** The word as it must be written in such a line. */
  public static String quote(String word) {
    if (word.matches("[^\\s\"']+")) {
      return word;
    }
    return word.contains("\"") ? "'" + word + "'" : "\"" + word + "\"";
  }
}
