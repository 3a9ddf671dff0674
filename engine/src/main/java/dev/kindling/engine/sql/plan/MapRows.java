package dev.kindling.engine.sql.plan;

import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The user's function on each partition's rows, which are boxed.
 *
 * @param name Spark's for it, such as {@code MapElements}
 * @param arguments the columns that the function gets
 */
public record MapRows(
    String name,
    RowsFunction function,
    List<Attribute> arguments,
    List<Attribute> output,
    Plan input)
    implements Plan.Unary {
  /** Each task needs its own copy. */
  @FunctionalInterface
  public interface RowsFunction extends Serializable {
    Iterator<@Nullable Object[]> apply(Iterator<@Nullable Object[]> rows) throws Exception;
  }

  @Override
  public Plan withInput(Plan other) {
    return new MapRows(name, function, arguments, output, other);
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expr> change) {
    return new MapRows(
        name,
        function,
        Mapping.attributes(arguments, change),
        Mapping.attributes(output, change),
        input);
  }

  @Override
  public String describe() {
    return name + " " + arguments + ", " + output;
  }
}
