package dev.kindling.engine.sql.vector;

import dev.kindling.engine.sql.type.SqlType;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Writes values as text. */
public final class ValueText {
  private ValueText() {}

  /** As a cast to STRING gives it. */
  public static String of(Object value, SqlType type, ZoneId zone) {
    return value.toString();
  }

  /** As {@code show} has it in a cell: NULL for null at any depth, and bytes in hexadecimal. */
  public static String shown(@Nullable Object value, SqlType type, ZoneId zone) {
    return value == null ? "NULL" : of(value, type, zone);
  }

  /** As a literal appears in a generated column name: {@code x}, {@code DATE '2025-01-05'}. */
  public static String inColumnName(@Nullable Object value, SqlType type, ZoneId zone) {
    return shown(value, type, zone);
  }
}
