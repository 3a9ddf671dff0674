package dev.kindling.engine.sql.physical;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.operator.Batches;
import dev.kindling.engine.sql.operator.Projection;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprText;
import dev.kindling.engine.sql.vector.Batch;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** Makes one row of each projection, for each row. */
public record ExpandExec(List<List<Expr>> projections, List<Attribute> columns)
    implements Operator {
  @Override
  public String name() {
    return "Expand";
  }

  @Override
  public String arguments(PhysicalPlan node) {
    return projections.stream().map(ExprText::listInPlan).toList() + ", " + columns;
  }

  @Override
  public List<Attribute> output(List<PhysicalPlan> inputs) {
    return columns;
  }

  @Override
  public Layout layout(List<PhysicalPlan> inputs) {
    return Layout.UNKNOWN;
  }

  @Override
  public List<Expr> expressions() {
    return projections.stream().flatMap(List::stream).toList();
  }

  @Override
  public Object parameters() {
    return projections.size();
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    return lowering.pipe(
        node,
        (inputs, space) -> {
          List<Projection> all =
              projections.stream().map(each -> space.project(each, node.input().output())).toList();
          return Records.flatMap(inputs.getFirst(), batch -> expand(batch, all));
        });
  }

  private static Iterator<Batch> expand(Batch batch, List<Projection> all) {
    var rows = new int[batch.size() * all.size()];
    Arrays.setAll(rows, at -> at % all.size() * batch.size() + at / all.size());
    return Batches.split(
        Batches.concat(all.stream().map(each -> each.apply(batch)).toList()), rows);
  }
}
