package dev.kindling.engine.sql.vector;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** Timestamps as microseconds since 1970. One without a zone is counted as if in UTC. */
public final class Micros {
  public static final long MILLISECOND = 1000;
  public static final long SECOND = 1_000_000;
  public static final long MINUTE = 60 * SECOND;
  public static final long HOUR = 60 * MINUTE;
  public static final long DAY = 24 * HOUR;
  private static final int NANOS = 1000;

  private Micros() {}

  public static long of(Instant instant) {
    long seconds = instant.getEpochSecond();
    long micros = instant.getNano() / NANOS;
    // The earliest timestamp's whole seconds alone would overflow.
    return seconds < 0
        ? Math.addExact(Math.multiplyExact(seconds + 1, SECOND), micros - SECOND)
        : Math.addExact(Math.multiplyExact(seconds, SECOND), micros);
  }

  public static long of(LocalDateTime time, ZoneId zone) {
    return of(time.atZone(zone).toInstant());
  }

  public static long startOfDay(long day, ZoneId zone) {
    return of(LocalDate.ofEpochDay(day).atStartOfDay(zone).toInstant());
  }

  public static Instant toInstant(long micros) {
    return Instant.ofEpochSecond(
        Math.floorDiv(micros, SECOND), Math.floorMod(micros, SECOND) * NANOS);
  }

  public static LocalDateTime toLocal(long micros, ZoneId zone) {
    return LocalDateTime.ofInstant(toInstant(micros), zone);
  }

  /** What the clocks of a zone show then, as a timestamp without a zone. */
  public static long onClock(long micros, ZoneId zone) {
    return Math.addExact(
        micros, zone.getRules().getOffset(toInstant(micros)).getTotalSeconds() * SECOND);
  }

  /** When the clocks of a zone show this. */
  public static long fromClock(long shown, ZoneId zone) {
    return of(toLocal(shown, ZoneOffset.UTC), zone);
  }

  public static long toDay(long micros, ZoneId zone) {
    return Math.floorDiv(onClock(micros, zone), DAY);
  }
}
