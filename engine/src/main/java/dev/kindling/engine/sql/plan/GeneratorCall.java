package dev.kindling.engine.sql.plan;

import dev.kindling.engine.sql.type.Struct;
import dev.kindling.engine.sql.vector.Batch;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A function that gives any number of rows, whose columns are its type's fields.
 *
 * @param outer whether an input row that gives none gets one of nulls; the operator sees to that
 */
public record GeneratorCall(
    String name, Generator generator, List<Expr> arguments, boolean outer, Struct type)
    implements Expr {
  /** What a generator does. Tasks share it. */
  @FunctionalInterface
  public interface Generator {
    /** Gives the rows made of a batch of arguments, in order, and tells each one's source row. */
    Batch generate(Batch arguments, IntConsumer sourceRows);
  }

  @Override
  public boolean nullable() {
    return false;
  }

  @Override
  public List<Expr> children() {
    return arguments;
  }

  @Override
  public GeneratorCall withChildren(List<Expr> children) {
    return new GeneratorCall(name, generator, children, outer, type);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GeneratorCall that
        && name.equals(that.name)
        && outer == that.outer
        && arguments.equals(that.arguments);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
