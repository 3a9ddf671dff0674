package dev.kindling.engine.sql.physical;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.exchange.BatchShuffle;
import dev.kindling.engine.sql.exchange.Gather;
import dev.kindling.engine.sql.operator.Batches;
import dev.kindling.engine.sql.operator.Ordering;
import dev.kindling.engine.sql.operator.Projection;
import dev.kindling.engine.sql.operator.TopRows;
import dev.kindling.engine.sql.operator.Workspace;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.EvalContext;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprCompiler;
import dev.kindling.engine.sql.plan.ExprText;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.SortOrder;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.vector.Batch;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;

/** A limit over a sort: each partition gives only its first rows. */
public record TopExec(Cut cut, List<SortOrder> orders, List<Named> columns) implements Operator {
  @Override
  public String name() {
    return "TakeOrderedAndProject";
  }

  @Override
  public String arguments(PhysicalPlan node) {
    return "(limit="
        + cut.limit()
        + (cut.offset() == 0 ? "" : ", offset=" + cut.offset())
        + ", orderBy="
        + ExprText.ordersInPlan(orders)
        + ", output="
        + node.output().stream()
            .map(Attribute::toString)
            .collect(Collectors.joining(",", "[", "])"));
  }

  @Override
  public String line(PhysicalPlan node) {
    return name() + arguments(node);
  }

  @Override
  public List<Attribute> output(List<PhysicalPlan> inputs) {
    return Named.attributes(columns);
  }

  @Override
  public Layout layout(List<PhysicalPlan> inputs) {
    return Layout.of(Spread.SINGLE).sortedBy(orders).through(columns);
  }

  @Override
  public List<Expr> expressions() {
    return Trees.concat(SortOrder.keys(orders), columns);
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    Call call = lowering.callFor(node);
    List<Attribute> input = node.input().output();
    return lowering.pipe(
        node,
        call,
        List.of(BatchShuffle.intoOne(call, firstOfEach(node, call, lowering), input.size())),
        (inputs, space) ->
            Batches.map(
                cut.apply(top(inputs.getFirst(), input, space)), space.project(columns, input)));
  }

  /** As on Spark, the driver merges the partitions' rows, and there is no shuffle. */
  @Override
  public List<Batch> collect(PhysicalPlan node, Lowering lowering) {
    if (!userCode().isEmpty()) {
      return Operator.super.collect(node, lowering);
    }
    List<Attribute> input = node.input().output();
    List<Batch> firsts =
        Gather.all(lowering.action(), firstOfEach(node, lowering.callFor(node), lowering));
    var compiler = new ExprCompiler(input, EvalContext.onDriver(lowering.query().start()));
    var ordering = new Ordering(orders, new Projection(SortOrder.keys(orders), compiler));
    Iterator<Batch> rows = cut.apply(Batches.split(ordering.sort(Batches.concat(firsts, input))));
    return node.progress()
        .counted(Records.toList(Batches.map(rows, new Projection(columns, compiler))));
  }

  private Rdd<Batch> firstOfEach(PhysicalPlan node, Call call, Lowering lowering) {
    boolean sorted = node.input().layout().isSortedBy(orders);
    return lowering.helper(
        node,
        call,
        lowering.rdd(node.input()),
        (inputs, space) ->
            sorted
                ? cut.upToEnd(inputs.getFirst())
                : top(inputs.getFirst(), node.input().output(), space));
  }

  private Iterator<Batch> top(Iterator<Batch> rows, List<Attribute> input, Workspace space) {
    return TopRows.of(rows, cut.end(), space.order(orders, input), space.memory());
  }
}
