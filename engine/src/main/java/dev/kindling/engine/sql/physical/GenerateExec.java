package dev.kindling.engine.sql.physical;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.operator.Batches;
import dev.kindling.engine.sql.operator.Projection;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprText;
import dev.kindling.engine.sql.plan.GeneratorCall;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.vector.Batch;
import java.util.List;
import java.util.stream.IntStream;

/** Repeats each row for the rows that a generator makes of it. */
public record GenerateExec(GeneratorCall call, List<Attribute> generated) implements Operator {
  @Override
  public String name() {
    return "Generate";
  }

  @Override
  public String arguments(PhysicalPlan node) {
    List<Attribute> kept = node.input().output();
    return ExprText.inPlan(call)
        + (kept.isEmpty() ? "" : ", " + kept)
        + ", "
        + call.outer()
        + ", "
        + generated;
  }

  @Override
  public List<Attribute> output(List<PhysicalPlan> inputs) {
    return Trees.concat(inputs.getFirst().output(), generated);
  }

  @Override
  public Layout layout(List<PhysicalPlan> inputs) {
    return inputs.getFirst().layout().unsorted();
  }

  @Override
  public List<Expr> expressions() {
    return call.arguments();
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    return lowering.pipe(
        node,
        (inputs, space) -> {
          Projection arguments = space.project(call.arguments(), node.input().output());
          return Records.flatMap(
              inputs.getFirst(), batch -> Batches.split(generate(batch, arguments)));
        });
  }

  private Batch generate(Batch batch, Projection arguments) {
    IntStream.Builder told = IntStream.builder();
    Batch made = call.generator().generate(arguments.apply(batch), told);
    int[] sources = told.build().toArray();
    if (!call.outer()) {
      return batch.select(sources).beside(made);
    }
    IntStream.Builder inputRows = IntStream.builder();
    IntStream.Builder madeRows = IntStream.builder();
    int next = 0;
    for (int row = 0; row < batch.size(); row++) {
      int first = next;
      for (; next < sources.length && sources[next] == row; next++) {
        inputRows.add(row);
        madeRows.add(next);
      }
      if (next == first) {
        inputRows.add(row);
        madeRows.add(-1);
      }
    }
    return batch
        .select(inputRows.build().toArray())
        .beside(made.select(madeRows.build().toArray()));
  }
}
