package dev.kindling.visualizers.charting;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Reads the values of a table as places on an axis. */
public final class Values {
  private Values() {}

  /** Nothing for a null, NaN or an infinity. */
  public static OptionalDouble number(@Nullable String text) {
    try {
      double number = text == null ? Double.NaN : Double.parseDouble(text);
      return Double.isFinite(number) ? OptionalDouble.of(number) : OptionalDouble.empty();
    } catch (NumberFormatException _) {
      return OptionalDouble.empty();
    }
  }

  /** A date or a timestamp as milliseconds, by the clock that it is written in. */
  static OptionalDouble time(@Nullable String text) {
    if (text == null) {
      return OptionalDouble.empty();
    }
    try {
      String iso = text.replace(' ', 'T').replace("Z", "");
      LocalDateTime time =
          iso.contains("T") ? LocalDateTime.parse(iso) : LocalDate.parse(iso).atStartOfDay();
      Instant moment = time.toInstant(ZoneOffset.UTC);
      return OptionalDouble.of(moment.getEpochSecond() * 1e3 + moment.getNano() / 1e6);
    } catch (DateTimeParseException _) {
      return OptionalDouble.empty();
    }
  }
}
