package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.plan.Argument;
import dev.kindling.engine.sql.plan.SortOrder;
import java.util.List;

/**
 * A call of a function by name. {@code count(*)} arrives as {@code count(1)}. An argument that the
 * user named with AS is an {@link Alias} for {@code struct} alone.
 *
 * @param nulls what was written about nulls
 * @param withinGroup the order given by WITHIN GROUP
 */
public record Invocation(
    String name,
    List<? extends Argument> arguments,
    boolean distinct,
    Nulls nulls,
    List<SortOrder> withinGroup) {
  /** IGNORE NULLS, RESPECT NULLS, or neither, which leaves it to the function. */
  public enum Nulls {
    UNSTATED,
    IGNORED,
    RESPECTED
  }

  public Invocation(String name, List<? extends Argument> arguments) {
    this(name, arguments, false, Nulls.UNSTATED, List.of());
  }

  boolean ignoreNulls() {
    return nulls == Nulls.IGNORED;
  }
}
