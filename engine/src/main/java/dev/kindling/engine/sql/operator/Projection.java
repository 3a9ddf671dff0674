package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Evaluator;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprCompiler;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** Makes a batch of expressions' values. A column that only passes through is not read. */
public final class Projection implements UnaryOperator<Batch> {
  private final List<Evaluator> computed = new ArrayList<>();

  /** Places among the input's columns, followed by the computed ones. */
  private final int[] places;

  public Projection(List<? extends Expr> exprs, ExprCompiler compiler) {
    places = new int[exprs.size()];
    for (int i = 0; i < places.length; i++) {
      Expr expr = exprs.get(i) instanceof Named named ? named.definition() : exprs.get(i);
      if (expr instanceof Attribute column) {
        places[i] = compiler.indexOf(column);
      } else {
        places[i] = compiler.columns().size() + computed.size();
        computed.add(compiler.compile(expr));
      }
    }
  }

  @Override
  public Batch apply(Batch batch) {
    if (computed.isEmpty()) {
      return batch.project(places);
    }
    var values = new Vector[computed.size()];
    Arrays.setAll(values, i -> computed.get(i).evaluate(batch));
    return batch.beside(Batch.of(batch.size(), values)).project(places);
  }
}
