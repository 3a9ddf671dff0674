package dev.kindling.engine.sql.plan;

import dev.kindling.engine.sql.type.SqlType;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link AggregateCall} computes. Its name and variant decide equality.
 *
 * @param variant what tells it from its namesakes; see {@link Operation}
 * @param stateTypes the columns in which partial results cross a shuffle or are spilled
 */
public record Aggregation(
    String name,
    @Nullable Object variant,
    Set<Operation.Trait> traits,
    Notation notation,
    List<SqlType> stateTypes,
    Buffer buffer,
    Function<EvalContext, Accumulator> accumulators) {
  /** How Spark keeps its state, which decides the name of the operator. */
  public enum Buffer {
    /** Of fixed width, as for sum: HashAggregate. */
    FIXED,
    /** A string or the like, as for its max: SortAggregate. */
    VARIABLE,
    /** An object, as for collect_list: ObjectHashAggregate. */
    OBJECT
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Aggregation that
        && name.equals(that.name)
        && Objects.equals(variant, that.variant);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
