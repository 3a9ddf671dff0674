package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Evaluator;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprCompiler;
import dev.kindling.engine.sql.plan.Lambda;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Vector;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies a lambda, whose body may also read the columns of the row that it is applied for. */
record LambdaRunner(List<SqlType> parameters, Evaluator body) {
  static LambdaRunner of(Expr argument, ExprCompiler compiler) {
    var lambda = (Lambda) argument;
    return new LambdaRunner(
        Attribute.typesOf(lambda.parameters()),
        compiler.with(lambda.parameters()).compile(lambda.body()));
  }

  /**
   * Applies it once for each list of inputs, for the row at the same place. Inputs that it has no
   * parameter for are ignored.
   */
  Vector apply(Batch batch, int[] rows, List<? extends List<?>> inputs) {
    var columns = new Vector[parameters.size()];
    Arrays.setAll(
        columns,
        parameter ->
            Vector.of(
                parameters.get(parameter),
                inputs.stream().map(input -> input.get(parameter)).toList()));
    return body.evaluate(batch.select(rows).beside(Batch.of(rows.length, columns)));
  }

  @Nullable Object applyOnce(Batch batch, int row, @Nullable Object... input) {
    return apply(batch, new int[] {row}, List.of(Arrays.asList(input))).get(0);
  }
}
