package dev.kindling.engine.sql.plan;

import java.util.List;
import java.util.function.UnaryOperator;

/** The rows of the last round of the nearest {@link Recursion} above that has this id. */
public record RecursionRef(long id, List<Attribute> output) implements Plan.Leaf {
  @Override
  public Plan mapExpressions(UnaryOperator<Expr> change) {
    return new RecursionRef(id, Mapping.attributes(output, change));
  }

  @Override
  public String describe() {
    return "UnionLoopRef " + id + ", " + output;
  }
}
