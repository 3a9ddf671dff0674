package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.value.Types;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.DayTime;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.IntervalField;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.YearMonth;
import dev.kindling.engine.sql.vector.CalendarInterval;
import dev.kindling.engine.sql.vector.Micros;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.IsoFields;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.LongUnaryOperator;

/** The fields that are extracted from dates, timestamps and intervals. */
enum DatePart {
  YEAR("Y YEARS YR YRS"),
  YEAROFWEEK(""),
  QUARTER("QTR"),
  MONTH("MON MONS MONTHS"),
  WEEK("W WEEKS"),
  DAY("D DAYS"),
  DAYOFWEEK("DOW"),
  DAYOFWEEK_ISO("DOW_ISO"),
  DOY(""),
  HOUR("H HOURS HR HRS"),
  MINUTE("M MIN MINS MINUTES"),
  SECOND("S SEC SECONDS SECS");

  private static final Decimal SECONDS = new Decimal(8, 6);

  private final String otherNames;

  DatePart(String otherNames) {
    this.otherNames = otherNames;
  }

  /** For {@code extract(field, source)}. */
  static Expr extract(Call call) {
    if (!call.argument(0).isConstant()) {
      throw QueryException.analysis(
          "NON_FOLDABLE_ARGUMENT", "The field to extract must be a constant.");
    }
    if (!(call.constant(0) instanceof String name)) {
      return call.rows(Atomic.DOUBLE, _ -> null);
    }
    String upper = name.toUpperCase(Locale.ROOT);
    DatePart part =
        Arrays.stream(values())
            .filter(one -> List.of((one + " " + one.otherNames).split(" ")).contains(upper))
            .findFirst()
            .orElseThrow(() -> noSuchField(name, call.type(1)));
    return Types.isInterval(call.type(1)) ? part.ofInterval(call) : part.ofTime(call);
  }

  int of(LocalDate date) {
    return switch (this) {
      case YEAR -> date.getYear();
      case YEAROFWEEK -> date.get(IsoFields.WEEK_BASED_YEAR);
      case QUARTER -> (date.getMonthValue() + 2) / 3;
      case MONTH -> date.getMonthValue();
      case WEEK -> date.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
      case DAY -> date.getDayOfMonth();
      case DAYOFWEEK -> date.getDayOfWeek().getValue() % 7 + 1;
      case DAYOFWEEK_ISO -> date.getDayOfWeek().getValue();
      case DOY -> date.getDayOfYear();
      case HOUR, MINUTE, SECOND -> 0;
    };
  }

  /** Of a time of day or an interval. Seconds are given in microseconds. */
  long ofMicros(long micros) {
    return switch (this) {
      case DAY -> micros / Micros.DAY;
      case HOUR -> micros % Micros.DAY / Micros.HOUR;
      case MINUTE -> micros % Micros.HOUR / Micros.MINUTE;
      default -> micros % Micros.MINUTE;
    };
  }

  long onClock(long timestamp, ZoneId zone) {
    return ofMicros(Math.floorMod(Micros.onClock(timestamp, zone), Micros.DAY));
  }

  private Expr ofTime(Call call) {
    if (compareTo(HOUR) < 0) {
      return ofSource(call.coerce(1, Param.DATE), Atomic.INT, day -> of(LocalDate.ofEpochDay(day)));
    }
    ZoneId zone = Types.zoneOf(call.coerce(1, Param.ANY_TIMESTAMP).type(1), call.zone());
    return ofSource(
        call, this == SECOND ? SECONDS : Atomic.INT, timestamp -> onClock(timestamp, zone));
  }

  private Expr ofInterval(Call call) {
    SqlType source = call.type(1);
    if (fieldsOf(source).stream().noneMatch(field -> field.name().equals(name()))) {
      throw noSuchField(name(), source);
    }
    SqlType type =
        this == SECOND ? SECONDS : this == YEAR || this == DAY ? Atomic.INT : Atomic.BYTE;
    return call.rows(
        type,
        args -> {
          CalendarInterval interval = TimeArithmetic.asCalendar(args.get(1), source);
          return switch (this) {
            case YEAR -> interval.months() / 12;
            case MONTH -> interval.months() % 12;
            case DAY -> interval.days() + ofMicros(interval.microseconds());
            default -> ofMicros(interval.microseconds());
          };
        });
  }

  private static Set<IntervalField> fieldsOf(SqlType interval) {
    return switch (interval) {
      case YearMonth(IntervalField start, IntervalField end) -> EnumSet.range(start, end);
      case DayTime(IntervalField start, IntervalField end) -> EnumSet.range(start, end);
      default -> EnumSet.allOf(IntervalField.class);
    };
  }

  private static Expr ofSource(Call call, SqlType type, LongUnaryOperator body) {
    return call.vectors(type, arguments -> Kernels.longs(type, arguments.column(1), body));
  }

  private static QueryException noSuchField(String name, SqlType source) {
    return QueryException.analysis(
        "INVALID_EXTRACT_FIELD", source.sqlName() + " has no field `" + name + "`.");
  }
}
