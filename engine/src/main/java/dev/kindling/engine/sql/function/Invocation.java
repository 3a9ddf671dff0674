package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.plan.Argument;
import dev.kindling.engine.sql.plan.SortOrder;
import java.util.List;

/**
 * A call of a function by name. {@code count(*)} arrives as {@code count(1)}. An argument that the
 * user named with AS is an {@link Alias} for {@code struct} alone.
 *
 * @param ignoreNulls whether IGNORE NULLS was written
 * @param withinGroup the order given by WITHIN GROUP
 */
public record Invocation(
    String name,
    List<? extends Argument> arguments,
    boolean distinct,
    boolean ignoreNulls,
    List<SortOrder> withinGroup) {
  public Invocation(String name, List<? extends Argument> arguments) {
    this(name, arguments, false, false, List.of());
  }
}
