package dev.kindling.engine.sql.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.DayTime;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.MapOf;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.engine.sql.type.YearMonth;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes values as text. */
public final class ValueText {
  private static final DateTimeFormatter TIMESTAMP =
      new DateTimeFormatterBuilder()
          .append(DateTimeFormatter.ISO_LOCAL_DATE)
          .appendPattern(" HH:mm:ss")
          .appendFraction(ChronoField.NANO_OF_SECOND, 0, 6, true)
          .toFormatter(Locale.US);
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private final ZoneId zone;
  private final boolean forShow;

  private ValueText(ZoneId zone, boolean forShow) {
    this.zone = zone;
    this.forShow = forShow;
  }

  /** As a cast to STRING gives it. */
  public static String of(Object value, SqlType type, ZoneId zone) {
    return new ValueText(zone, false).write(value, type);
  }

  /** As {@code show} has it in a cell: NULL for null at any depth, and bytes in hexadecimal. */
  public static String shown(@Nullable Object value, SqlType type, ZoneId zone) {
    return new ValueText(zone, true).write(value, type);
  }

  /** As a literal appears in a generated column name: {@code x}, {@code DATE '2025-01-05'}. */
  public static String inColumnName(@Nullable Object value, SqlType type, ZoneId zone) {
    if (value instanceof BigDecimal number) {
      return number.toString();
    }
    boolean bare = value == null || type == Atomic.STRING || type.isNumeric();
    return bare ? shown(value, type, zone) : asLiteral(value, type, zone);
  }

  /** As SQL would write it: {@code 'x'}, {@code 1L}. */
  public static String asLiteral(@Nullable Object value, SqlType type, ZoneId zone) {
    if (value == null) {
      return type == Atomic.NULL ? "NULL" : "CAST(NULL AS " + type.sqlName() + ")";
    }
    return switch (type) {
      case Atomic atomic -> atomicLiteral(value, atomic, zone);
      case Decimal _ -> value + "BD";
      case ArrayOf array ->
          ((List<?>) value)
              .stream()
                  .map(element -> asLiteral(element, array.element(), zone))
                  .collect(Collectors.joining(", ", "ARRAY(", ")"));
      case YearMonth _, DayTime _, MapOf _, Struct _ -> of(value, type, zone);
    };
  }

  private static String atomicLiteral(Object value, Atomic type, ZoneId zone) {
    String text = of(value, type, zone);
    return switch (type) {
      case STRING -> "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
      case BINARY -> "X'" + HEX.formatHex((byte[]) value) + "'";
      case DATE, TIMESTAMP, TIMESTAMP_NTZ, CALENDAR_INTERVAL -> type.sqlName() + " '" + text + "'";
      case BYTE -> text + "Y";
      case SHORT -> text + "S";
      case LONG -> text + "L";
      case DOUBLE -> text + "D";
      default -> text;
    };
  }

  private String write(@Nullable Object value, SqlType type) {
    if (value == null) {
      return forShow ? "NULL" : "null";
    }
    return switch (type) {
      case Atomic atomic -> atomic(value, atomic);
      case Decimal _ -> ((BigDecimal) value).toPlainString();
      case YearMonth interval -> IntervalText.of((Long) value, interval.start(), interval.end());
      case DayTime interval -> IntervalText.of((Long) value, interval.start(), interval.end());
      case ArrayOf array ->
          ((List<?>) value)
              .stream()
                  .map(element -> write(element, array.element()))
                  .collect(Collectors.joining(", ", "[", "]"));
      case MapOf map -> map((MapValue) value, map);
      case Struct struct -> struct((List<?>) value, struct);
    };
  }

  private String atomic(Object value, Atomic type) {
    return switch (type) {
      case FLOAT -> Float.toString(((Double) value).floatValue());
      case BINARY ->
          forShow
              ? "[" + HEX.withDelimiter(" ").formatHex((byte[]) value) + "]"
              : new String((byte[]) value, UTF_8);
      case DATE -> LocalDate.ofEpochDay((Long) value).toString();
      case TIMESTAMP -> TIMESTAMP.format(Micros.toLocal((Long) value, zone));
      case TIMESTAMP_NTZ -> TIMESTAMP.format(Micros.toLocal((Long) value, ZoneOffset.UTC));
      case CALENDAR_INTERVAL -> IntervalText.of((CalendarInterval) value);
      default -> value.toString();
    };
  }

  private String map(MapValue map, MapOf type) {
    var text = new StringJoiner(", ", "{", "}");
    for (int i = 0; i < map.size(); i++) {
      text.add(
          write(map.keys().get(i), type.key()) + " -> " + write(map.values().get(i), type.value()));
    }
    return text.toString();
  }

  private String struct(List<?> fields, Struct type) {
    var text = new StringJoiner(", ", "{", "}");
    for (int i = 0; i < fields.size(); i++) {
      text.add(write(fields.get(i), type.fields().get(i).type()));
    }
    return text.toString();
  }
}
