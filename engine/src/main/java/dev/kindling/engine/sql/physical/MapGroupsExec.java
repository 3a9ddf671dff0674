package dev.kindling.engine.sql.physical;

import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.operator.Batches;
import dev.kindling.engine.sql.operator.KeyedRows;
import dev.kindling.engine.sql.operator.Projection;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.MapGroups;
import dev.kindling.engine.sql.plan.SortOrder;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Rows;
import java.util.ArrayList;
import java.util.List;

/** Runs the user's function on the rows of each key. */
public record MapGroupsExec(MapGroups groups) implements Operator {
  @Override
  public String name() {
    return groups.sides().size() == 1 ? "MapGroups" : "CoGroup";
  }

  @Override
  public String arguments(PhysicalPlan node) {
    return groups.sides().getFirst().keys() + ", " + groups.output();
  }

  @Override
  public List<Attribute> output(List<PhysicalPlan> inputs) {
    return groups.output();
  }

  @Override
  public Layout layout(List<PhysicalPlan> inputs) {
    return Layout.UNKNOWN;
  }

  @Override
  public Need need(int input) {
    MapGroups.Side side = groups.sides().get(input);
    return Need.of(
            groups.sides().size() == 1 ? Need.Kind.CLUSTERED : Need.Kind.ALIGNED, side.keys())
        .sortedBy(Trees.concat(SortOrder.allAscending(side.keys()), side.order()));
  }

  @Override
  public List<Object> userCode() {
    return List.of(groups.function());
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    return lowering.pipe(
        node,
        (inputs, space) -> {
          List<KeyedRows> sides = new ArrayList<>();
          for (int i = 0; i < inputs.size(); i++) {
            MapGroups.Side side = groups.sides().get(i);
            Projection columns =
                space.project(
                    Trees.concat(side.keys(), side.values()), node.inputs().get(i).output());
            sides.add(new KeyedRows(Batches.map(inputs.get(i), columns), side.keys().size()));
          }
          return Rows.batched(
              KeyedRows.apply(space.context().own(groups.function()), sides),
              Attribute.typesOf(groups.output()));
        });
  }
}
