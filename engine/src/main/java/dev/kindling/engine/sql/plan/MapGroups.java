package dev.kindling.engine.sql.plan;

import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The user's function on the rows of each key: of one side, or of two for a CoGroup. */
public record MapGroups(GroupsFunction function, List<Side> sides, List<Attribute> output)
    implements Plan {
  /** Each task needs its own copy. It need not read its groups to their ends. */
  @FunctionalInterface
  public interface GroupsFunction extends Serializable {
    Iterator<@Nullable Object[]> apply(
        @Nullable Object[] key, List<Iterator<@Nullable Object[]>> groups) throws Exception;
  }

  /** An input: its keys, the columns that the function gets, and the order within a group. */
  public record Side(
      List<Attribute> keys, List<Attribute> values, List<SortOrder> order, Plan input) {}

  @Override
  public List<Plan> inputs() {
    return sides.stream().map(Side::input).toList();
  }

  @Override
  public Plan withInputs(List<Plan> inputs) {
    Iterator<Plan> next = inputs.iterator();
    return new MapGroups(
        function,
        Trees.mapped(sides, side -> new Side(side.keys, side.values, side.order, next.next())),
        output);
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expr> change) {
    List<Side> changed =
        Trees.mapped(
            sides,
            side ->
                new Side(
                    Mapping.attributes(side.keys, change),
                    Mapping.attributes(side.values, change),
                    SortOrder.mapKeys(side.order, change),
                    side.input));
    return new MapGroups(function, changed, Mapping.attributes(output, change));
  }

  @Override
  public String describe() {
    return (sides.size() == 1 ? "MapGroups " : "CoGroup ")
        + sides.getFirst().keys()
        + ", "
        + output;
  }
}
