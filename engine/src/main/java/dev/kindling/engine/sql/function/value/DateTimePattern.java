package dev.kindling.engine.sql.function.value;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.vector.Micros;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A pattern of dates and times in Spark's dialect, which is nearly that of {@link
 * DateTimeFormatter}.
 */
public final class DateTimePattern {
  private static final Pattern QUOTED = Pattern.compile("'[^']*'");
  private static final Pattern QUOTED_OR_YEAR = Pattern.compile("'[^']*'|y");
  private static final Pattern QUOTED_OR_FRACTION = Pattern.compile("'[^']*'|(S+)");
  private static final Pattern WEEK_BASED = Pattern.compile("[YWwuec]");
  private static final Pattern UNKNOWN_TO_SPARK = Pattern.compile("[ABnNp]");
  private static final Pattern TOO_LONG = Pattern.compile("([GMLEQq])\\1{4}|y{7}");
  private static final Pattern ONLY_FOR_WRITING = Pattern.compile("[EFQq]");

  private final DateTimeFormatter formatter;

  private DateTimePattern(String pattern, boolean reads) {
    String letters = QUOTED.matcher(pattern).replaceAll(" ");
    if (WEEK_BASED.matcher(letters).find()
        || UNKNOWN_TO_SPARK.matcher(letters).find()
        || TOO_LONG.matcher(letters).find()
        || (reads && ONLY_FOR_WRITING.matcher(letters).find())) {
      throw invalid(pattern, letters);
    }
    // Without an era, a year of the era would not resolve strictly.
    String adapted =
        letters.contains("G")
            ? pattern
            : QUOTED_OR_YEAR
                .matcher(pattern)
                .replaceAll(match -> match.group().equals("y") ? "u" : "$0");
    try {
      formatter =
          builder(adapted, reads)
              .toFormatter(Locale.US)
              .withChronology(IsoChronology.INSTANCE)
              .withResolverStyle(ResolverStyle.STRICT);
    } catch (IllegalArgumentException e) {
      throw invalid(pattern, letters);
    }
  }

  public static DateTimePattern forReading(String pattern) {
    return new DateTimePattern(pattern, true);
  }

  public static DateTimePattern forWriting(String pattern) {
    return new DateTimePattern(pattern, false);
  }

  public String write(long micros, ZoneId zone) {
    return formatter.format(Micros.toInstant(micros).atZone(zone));
  }

  /** A TIMESTAMP, in the zone that the text names or else in this one; or a TIMESTAMP_NTZ. */
  public long read(String text, SqlType type, ZoneId session) {
    try {
      TemporalAccessor fields = formatter.parse(text);
      ZoneId zone = Objects.requireNonNullElse(fields.query(TemporalQueries.zone()), session);
      return Micros.of(dateOf(fields).atTime(timeOf(fields)), Types.zoneOf(type, zone));
    } catch (DateTimeException e) {
      throw QueryException.Kind.DATE_TIME.error(
          "CANNOT_PARSE_TIMESTAMP",
          e.getMessage() + ". Use try_to_timestamp to get NULL instead.",
          e);
    }
  }

  /** In reading, a fraction may have fewer digits than its pattern. */
  private static DateTimeFormatterBuilder builder(String pattern, boolean reads) {
    DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
    int done = 0;
    Matcher piece = QUOTED_OR_FRACTION.matcher(pattern);
    while (reads && piece.find()) {
      if (piece.group(1) != null) {
        builder
            .appendPattern(pattern.substring(done, piece.start()))
            .appendFraction(ChronoField.NANO_OF_SECOND, 1, piece.group().length(), false);
        done = piece.end();
      }
    }
    return builder.appendPattern(pattern.substring(done));
  }

  private static LocalDate dateOf(TemporalAccessor fields) {
    LocalDate date = fields.query(TemporalQueries.localDate());
    if (date != null) {
      return date;
    }
    int year = field(fields, ChronoField.YEAR, LocalDate.EPOCH.getYear());
    if (fields.isSupported(ChronoField.DAY_OF_YEAR)) {
      LocalDate day = LocalDate.ofYearDay(year, fields.get(ChronoField.DAY_OF_YEAR));
      for (ChronoField part : List.of(ChronoField.MONTH_OF_YEAR, ChronoField.DAY_OF_MONTH)) {
        if (field(fields, part, day.get(part)) != day.get(part)) {
          throw new DateTimeException("The day of the year contradicts the field " + part);
        }
      }
      return day;
    }
    return LocalDate.of(
        year,
        field(fields, ChronoField.MONTH_OF_YEAR, 1),
        field(fields, ChronoField.DAY_OF_MONTH, 1));
  }

  private static LocalTime timeOf(TemporalAccessor fields) {
    int onDial =
        field(fields, ChronoField.HOUR_OF_AMPM, 0) + 12 * field(fields, ChronoField.AMPM_OF_DAY, 0);
    return LocalTime.of(
        field(fields, ChronoField.HOUR_OF_DAY, onDial),
        field(fields, ChronoField.MINUTE_OF_HOUR, 0),
        field(fields, ChronoField.SECOND_OF_MINUTE, 0),
        field(fields, ChronoField.NANO_OF_SECOND, 0));
  }

  private static int field(TemporalAccessor fields, ChronoField field, int absent) {
    return fields.isSupported(field) ? fields.get(field) : absent;
  }

  private static QueryException invalid(String pattern, String letters) {
    String reason = "'" + pattern + "' is no pattern of dates and times here.";
    if (WEEK_BASED.matcher(letters).find()) {
      reason += " Years are y and days are d. For weeks, use extract.";
    }
    if (letters.contains("e") || letters.contains("c")) {
      return QueryException.runtime(
          "INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_WEEK_BASED_PATTERN", reason);
    }
    if (UNKNOWN_TO_SPARK.matcher(letters).find()) {
      return Failures.illegal("INVALID_DATETIME_PATTERN.ILLEGAL_CHARACTER", reason);
    }
    if (letters.matches("[GyYMLwWDdFEuaHkKhmsSzZX\\P{Alpha}]*")) {
      return QueryException.runtime(
          "INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_PATTERN_RECOGNITION", reason);
    }
    return QueryException.runtime(
        "INVALID_DATETIME_PATTERN.WITH_SUGGESTION",
        reason + " Put letters that stand for themselves in single quotes.");
  }
}
