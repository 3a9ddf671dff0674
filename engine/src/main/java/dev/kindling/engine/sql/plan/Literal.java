package dev.kindling.engine.sql.plan;

import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.SqlType;
import org.jspecify.annotations.Nullable;

/** A constant, boxed as {@link SqlType} says. */
public record Literal(@Nullable Object value, SqlType type) implements Expr {
  public static final Literal TRUE = new Literal(true, Atomic.BOOLEAN);
  public static final Literal FALSE = new Literal(false, Atomic.BOOLEAN);
  public static final Literal NULL = new Literal(null, Atomic.NULL);

  public static Literal of(int value) {
    return new Literal((long) value, Atomic.INT);
  }

  public static Literal of(long value) {
    return new Literal(value, Atomic.LONG);
  }

  public static Literal of(String value) {
    return new Literal(value, Atomic.STRING);
  }

  public static Literal of(boolean value) {
    return value ? TRUE : FALSE;
  }

  public static Literal nullOf(SqlType type) {
    return new Literal(null, type);
  }

  @Override
  public boolean nullable() {
    return value == null;
  }

  @Override
  public boolean isConstant() {
    return true;
  }
}
