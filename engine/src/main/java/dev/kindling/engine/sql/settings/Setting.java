package dev.kindling.engine.sql.settings;

import dev.kindling.engine.sql.error.QueryException;
import java.time.DateTimeException;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One setting: its key, its default as Spark writes it, and how its text is read. */
public record Setting<T>(String key, String defaultText, Function<String, T> reader) {
  private static final Pattern BYTES = Pattern.compile("(-?\\d+)(?:([kmgtp])?b?)");
  private static final int BITS_PER_UNIT = 10;

  static Setting<Boolean> flag(String key, boolean initial) {
    return new Setting<>(key, Boolean.toString(initial), Setting::readFlag);
  }

  static Setting<Integer> count(String key, int initial, int least) {
    return new Setting<>(
        key,
        Integer.toString(initial),
        text -> {
          int count = Integer.parseInt(text);
          if (count < least) {
            throw new IllegalArgumentException("it must be at least " + least);
          }
          return count;
        });
  }

  static Setting<Double> factor(String key, double initial) {
    return new Setting<>(key, Double.toString(initial), Double::valueOf);
  }

  static Setting<Long> bytes(String key, String initial) {
    return new Setting<>(key, initial, Setting::readBytes);
  }

  static Setting<String> text(String key, String initial) {
    return new Setting<>(key, initial, text -> text);
  }

  public T read(String text) {
    try {
      return reader.apply(text.strip());
    } catch (IllegalArgumentException | ArithmeticException | DateTimeException e) {
      throw QueryException.Kind.ILLEGAL_ARGUMENT.error(
          "INVALID_CONF_VALUE.TYPE_MISMATCH",
          "'"
              + text
              + "' is no value for "
              + key
              + ", whose default is "
              + defaultText
              + ": "
              + e.getMessage()
              + ".");
    }
  }

  private static boolean readFlag(String text) {
    if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
      throw new IllegalArgumentException("it must be true or false");
    }
    return Boolean.parseBoolean(text);
  }

  private static long readBytes(String text) {
    Matcher size = BYTES.matcher(text.toLowerCase(Locale.ROOT));
    if (!size.matches()) {
      throw new IllegalArgumentException("it must be a size, such as 64MB");
    }
    int power = size.group(2) == null ? 0 : 1 + "kmgtp".indexOf(size.group(2));
    return Math.multiplyExact(Long.parseLong(size.group(1)), 1L << (BITS_PER_UNIT * power));
  }
}
