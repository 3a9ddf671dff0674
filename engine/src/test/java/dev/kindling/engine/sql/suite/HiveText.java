package dev.kindling.engine.sql.suite;

import static java.util.stream.Collectors.joining;

import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.DayTime;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.MapOf;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.engine.sql.type.YearMonth;
import dev.kindling.engine.sql.vector.MapValue;
import dev.kindling.engine.sql.vector.ValueText;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.IntStream;

/** Writes values as the answers in Spark's SQL tests have them. */
record HiveText(ZoneId zone) {
  String row(Object[] values, Struct schema) {
    return IntStream.range(0, values.length)
        .mapToObj(i -> write(values[i], schema.types().get(i), false))
        .collect(joining("\t"));
  }

  private String write(Object value, SqlType type, boolean nested) {
    if (value == null) {
      return nested ? "null" : "NULL";
    }
    return switch (type) {
      case ArrayOf array ->
          ((List<?>) value)
              .stream()
                  .map(element -> write(element, array.element(), true))
                  .collect(joining(",", "[", "]"));
      case MapOf map -> entries((MapValue) value, map);
      case Struct struct -> fields((List<?>) value, struct);
      case YearMonth _ ->
          "%s%d-%d"
              .formatted(sign(value), Math.abs((Long) value) / 12, Math.abs((Long) value) % 12);
      case DayTime _ -> dayTime((Long) value);
      case Decimal _ -> ((BigDecimal) value).toPlainString();
      case Atomic.STRING -> nested ? "\"" + value + "\"" : (String) value;
      default -> ValueText.of(value, type, zone);
    };
  }

  private String entries(MapValue map, MapOf type) {
    return IntStream.range(0, map.size())
        .mapToObj(
            i ->
                write(map.keys().get(i), type.key(), true)
                    + ":"
                    + write(map.values().get(i), type.value(), true))
        .sorted()
        .collect(joining(",", "{", "}"));
  }

  private String fields(List<?> values, Struct type) {
    return IntStream.range(0, values.size())
        .mapToObj(
            i ->
                "\""
                    + type.names().get(i)
                    + "\":"
                    + write(values.get(i), type.types().get(i), true))
        .collect(joining(",", "{", "}"));
  }

  private static String dayTime(long micros) {
    Duration time = Duration.of(micros, ChronoUnit.MICROS).abs();
    return "%s%d %02d:%02d:%02d.%09d"
        .formatted(
            sign(micros),
            time.toDays(),
            time.toHoursPart(),
            time.toMinutesPart(),
            time.toSecondsPart(),
            time.toNanosPart());
  }

  private static String sign(Object amount) {
    return (Long) amount < 0 ? "-" : "";
  }
}
