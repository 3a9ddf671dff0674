package dev.kindling.engine.data;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Puts the user's objects into words, whatever their {@code toString} does. */
public final class Text {
  private static final List<String> UNITS = List.of("B", "KiB", "MiB", "GiB");

  private Text() {}

  /** A size as Spark prints it, such as "1.5 MiB". */
  public static String bytes(long bytes) {
    double size = bytes;
    int unit = 0;
    while (size >= 2048 && unit < UNITS.size() - 1) {
      size /= 1024;
      unit++;
    }
    return String.format(Locale.ROOT, "%.1f %s", size, UNITS.get(unit));
  }

  /** The value on one line, cut short beyond a length. */
  public static String oneLine(@Nullable Object value, int maxLength) {
    String text = describe(value);
    if (text.length() > maxLength) {
      int end =
          Character.isHighSurrogate(text.charAt(maxLength - 2)) ? maxLength - 2 : maxLength - 1;
      text = text.substring(0, end) + "…";
    }
    return text.replace('\n', ' ').replace('\r', ' ');
  }

  private static String describe(@Nullable Object value) {
    if (value == null) {
      return "null";
    }
    try {
      return requireNonNullElse(value.toString(), "null");
    } catch (Throwable _) {
      return value.getClass().getName();
    }
  }
}
