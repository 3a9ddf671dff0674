package dev.kindling.engine.sql.function.value;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.vector.Micros;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalUnit;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The units by which times are cut, moved and compared. */
public enum CalendarUnit {
  YEAR(ChronoUnit.YEARS, "YYYY", "YY"),
  QUARTER(IsoFields.QUARTER_YEARS),
  MONTH(ChronoUnit.MONTHS, "MON", "MM"),
  WEEK(ChronoUnit.WEEKS),
  DAY(ChronoUnit.DAYS, "DD"),
  HOUR(ChronoUnit.HOURS),
  MINUTE(ChronoUnit.MINUTES),
  SECOND(ChronoUnit.SECONDS),
  MILLISECOND(ChronoUnit.MILLIS),
  MICROSECOND(ChronoUnit.MICROS);

  @SuppressWarnings("ImmutableEnumChecker")
  private final TemporalUnit unit;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Set<String> otherNames;

  CalendarUnit(TemporalUnit unit, String... otherNames) {
    this.unit = unit;
    this.otherNames = Set.of(otherNames);
  }

  public static Optional<CalendarUnit> named(String name) {
    String upper = name.toUpperCase(Locale.ROOT);
    return Arrays.stream(values())
        .filter(unit -> unit.name().equals(upper) || unit.otherNames.contains(upper))
        .findFirst();
  }

  public boolean spansDays() {
    return compareTo(DAY) < 0;
  }

  public LocalDate start(LocalDate date) {
    return switch (this) {
      case YEAR -> date.withDayOfYear(1);
      case QUARTER -> date.with(IsoFields.DAY_OF_QUARTER, 1);
      case MONTH -> date.withDayOfMonth(1);
      case WEEK -> date.with(DayOfWeek.MONDAY);
      default -> date;
    };
  }

  public long start(long micros, ZoneId zone) {
    ZonedDateTime time = Micros.toInstant(micros).atZone(zone);
    return Micros.of(
        (spansDays() ? start(time.toLocalDate()).atStartOfDay(zone) : time.truncatedTo(unit))
            .toInstant());
  }

  public long add(long micros, long count, ZoneId zone) {
    try {
      return Micros.of(Micros.toInstant(micros).atZone(zone).plus(count, unit).toInstant());
    } catch (ArithmeticException | DateTimeException e) {
      throw QueryException.Kind.ARITHMETIC.error(
          "DATETIME_OVERFLOW", "No timestamp lies " + count + " of the unit " + this + " away.", e);
    }
  }

  /** How many whole ones lie between two readings of a clock. */
  public long between(LocalDateTime start, LocalDateTime end) {
    return unit.between(start, end);
  }
}
