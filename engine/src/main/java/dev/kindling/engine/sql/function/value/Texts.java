package dev.kindling.engine.sql.function.value;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.CharUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Operations on texts, whose positions count code points from 1. */
public final class Texts {
  /** The Soundex digit of each letter, where 7 marks the two that do not separate equal digits. */
  private static final String SOUNDEX_DIGITS = "01230127022455012623017202";

  private Texts() {}

  public static int length(String text) {
    return text.codePointCount(0, text.length());
  }

  /** A negative position counts from the end. */
  public static String substring(String text, int position, int count) {
    int length = length(text);
    long start = startOf(position, length);
    int from = Math.clamp(start, 0, length);
    int to = Math.clamp(start + count, from, length);
    return length == text.length()
        ? text.substring(from, to)
        : text.substring(text.offsetByCodePoints(0, from), text.offsetByCodePoints(0, to));
  }

  /** Where the part is first found from a position on, or 0. */
  public static int locate(String part, String text, int position) {
    if (position < 1 || part.isEmpty()) {
      return position < 1 ? 0 : 1;
    }
    int found =
        position > length(text) ? -1 : text.indexOf(part, text.offsetByCodePoints(0, position - 1));
    return found < 0 ? 0 : text.codePointCount(0, found) + 1;
  }

  public static String pad(String text, int length, String filler, boolean left) {
    int missing = length - length(text);
    if (length <= 0 || missing <= 0 || filler.isEmpty()) {
      return substring(text, 1, length);
    }
    String padding = substring(filler.repeat(Math.ceilDiv(missing, length(filler))), 1, missing);
    return left ? padding + text : text + padding;
  }

  public static String trim(String text, String characters, boolean left, boolean right) {
    int from = 0;
    int to = text.length();
    while (left && from < to && characters.indexOf(text.codePointAt(from)) >= 0) {
      from += Character.charCount(text.codePointAt(from));
    }
    while (right && from < to && characters.indexOf(text.codePointBefore(to)) >= 0) {
      to -= Character.charCount(text.codePointBefore(to));
    }
    return text.substring(from, to);
  }

  public static String capitalizeWords(String text) {
    var result = new StringBuilder();
    int previous = ' ';
    for (int character : text.toLowerCase(Locale.ROOT).codePoints().toArray()) {
      result.append(previous == ' ' ? titleCase(character) : Character.toString(character));
      previous = character;
    }
    return result.toString();
  }

  public static String translate(String text, String from, String to) {
    int[] replacements = to.codePoints().toArray();
    var result = new StringBuilder();
    for (int character : text.codePoints().toArray()) {
      int place = locate(Character.toString(character), from, 1);
      if (place <= replacements.length) {
        result.appendCodePoint(place == 0 ? character : replacements[place - 1]);
      }
    }
    return result.toString();
  }

  /** What comes before so many delimiters, or, for a negative count, after so many from the end. */
  public static String upToDelimiter(String text, String delimiter, int count) {
    if (delimiter.isEmpty() || count == 0) {
      return "";
    }
    int place = count > 0 ? -1 : text.length();
    for (long left = Math.abs((long) count); left > 0; left--) {
      place =
          count > 0 ? text.indexOf(delimiter, place + 1) : text.lastIndexOf(delimiter, place - 1);
      if (place < 0) {
        return text;
      }
    }
    return count > 0 ? text.substring(0, place) : text.substring(place + delimiter.length());
  }

  public static String soundex(String text) {
    if (text.isEmpty() || !CharUtils.isAsciiAlpha(text.charAt(0))) {
      return text;
    }
    var code = new StringBuilder().append(Character.toUpperCase(text.charAt(0)));
    char previous = soundexDigit(text.charAt(0));
    for (int i = 1; i < text.length(); i++) {
      char digit = soundexDigit(text.charAt(i));
      if (digit != '7') {
        code.append(digit == '0' || digit == previous ? "" : digit);
        previous = digit;
      }
    }
    return pad(code.toString(), 4, "0", false);
  }

  public static List<List<String>> sentences(String text, Locale locale) {
    return pieces(text, BreakIterator.getSentenceInstance(locale)).stream()
        .map(
            sentence ->
                pieces(sentence, BreakIterator.getWordInstance(locale)).stream()
                    .filter(word -> Character.isLetterOrDigit(word.charAt(0)))
                    .toList())
        .toList();
  }

  private static List<String> pieces(String text, BreakIterator breaks) {
    breaks.setText(text);
    List<String> pieces = new ArrayList<>();
    for (int start = 0; breaks.next() != BreakIterator.DONE; start = breaks.current()) {
      pieces.add(text.substring(start, breaks.current()));
    }
    return pieces;
  }

  public static int editDistance(String left, String right) {
    // The library compares chars, so each distinct code point becomes one.
    Map<Integer, Character> letters = new HashMap<>();
    UnaryOperator<String> narrowed =
        text -> {
          var narrow = new StringBuilder();
          text.codePoints()
              .forEach(
                  character ->
                      narrow.append(
                          letters.computeIfAbsent(character, _ -> (char) letters.size())));
          return narrow.toString();
        };
    return LevenshteinDistance.getDefaultInstance()
        .apply(narrowed.apply(left), narrowed.apply(right));
  }

  public static boolean passesLuhn(String digits) {
    int sum = 0;
    for (int i = 0; i < digits.length(); i++) {
      int digit = Character.digit(digits.charAt(digits.length() - 1 - i), 10);
      if (digit < 0) {
        return false;
      }
      int weighted = digit * (1 + i % 2);
      sum += weighted / 10 + weighted % 10;
    }
    return !digits.isEmpty() && sum % 10 == 0;
  }

  /** Some letters, such as the sharp s, become two. */
  private static String titleCase(int letter) {
    String upper = Character.toString(letter).toUpperCase(Locale.ROOT);
    return length(upper) == 1
        ? Character.toString(Character.toTitleCase(letter))
        : upper.charAt(0) + upper.substring(1).toLowerCase(Locale.ROOT);
  }

  private static char soundexDigit(char letter) {
    return CharUtils.isAsciiAlpha(letter)
        ? SOUNDEX_DIGITS.charAt(Character.toUpperCase(letter) - 'A')
        : '0';
  }

  private static long startOf(int position, int length) {
    return position > 0 ? position - 1 : position < 0 ? (long) length + position : 0;
  }
}
