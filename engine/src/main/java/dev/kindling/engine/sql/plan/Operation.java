package dev.kindling.engine.sql.plan;

import dev.kindling.engine.sql.error.Origin;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link Apply} does.
 *
 * @param name the same for all of a function's spellings; with {@code variant}, it decides equality
 * @param variant whatever else tells it from its namesakes: a field's place, a zone, a user's
 *     function
 * @param origin where a query's text calls it, for its errors
 */
public record Operation(
    String name,
    @Nullable Object variant,
    Set<Trait> traits,
    Notation notation,
    Kernel kernel,
    @Nullable Origin origin) {
  /** What the optimizer may assume. */
  public enum Trait {
    /** It gives null whenever an argument is null. */
    STRICT,
    /** It depends on more than its arguments, such as on the row's place. */
    RANDOM,
    /** It is left to run with the query, even on constants. */
    NEVER_FOLDED,
    /** Its variant is the user's code, of which each task needs its own copy. */
    USER_CODE
  }

  /** Makes what computes a call in one task. */
  @FunctionalInterface
  public interface Kernel {
    Evaluator compile(Apply call, ExprCompiler compiler);
  }

  public Operation(
      String name, @Nullable Object variant, Set<Trait> traits, Notation notation, Kernel kernel) {
    this(name, variant, traits, notation, kernel, null);
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }

  public Operation at(@Nullable Origin place) {
    return new Operation(name, variant, traits, notation, kernel, place);
  }

  public Operation writtenAs(Notation other) {
    return new Operation(name, variant, traits, other, kernel, origin);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Operation that
        && name.equals(that.name)
        && Objects.equals(variant, that.variant);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
