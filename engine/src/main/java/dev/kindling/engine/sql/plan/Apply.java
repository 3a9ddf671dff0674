package dev.kindling.engine.sql.plan;

import dev.kindling.engine.sql.type.SqlType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operator, a cast or a scalar function, applied to arguments of the types that it takes. */
public record Apply(Operation operation, List<Expr> arguments, SqlType type, boolean nullable)
    implements Expr {
  public boolean is(String name) {
    return operation.name().equals(name);
  }

  public Expr argument(int index) {
    return arguments.get(index);
  }

  @Override
  public List<Expr> children() {
    return arguments;
  }

  @Override
  public Apply withChildren(List<Expr> children) {
    return new Apply(operation, children, type, nullable);
  }

  @Override
  public boolean isConstant() {
    return !operation.has(Operation.Trait.RANDOM)
        && !operation.has(Operation.Trait.NEVER_FOLDED)
        && arguments.stream().allMatch(Expr::isConstant);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Apply call
        && operation.equals(call.operation)
        && type.equals(call.type)
        && arguments.equals(call.arguments);
  }

  @Override
  public int hashCode() {
    return 31 * operation.hashCode() + arguments.hashCode();
  }
}
