package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Evaluator;
import dev.kindling.engine.sql.plan.ExprCompiler;
import dev.kindling.engine.sql.plan.Operation;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Vector;
import dev.kindling.engine.sql.vector.VectorBuilder;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A call whose last argument is a lambda, which it applies to all elements of a batch at once.
 *
 * @param inputs gives what the lambda is applied to for a row
 * @param result makes the row's result of those inputs, and of what the lambda gave for each
 */
record ElementWise(Function<Args, List<List<@Nullable Object>>> inputs, Result result)
    implements Operation.Kernel {
  /** Makes one row's result. */
  @FunctionalInterface
  interface Result {
    @Nullable Object of(List<List<@Nullable Object>> inputs, List<@Nullable Object> outputs);
  }

  @Override
  public Evaluator compile(Apply call, ExprCompiler compiler) {
    List<Evaluator> collections =
        compiler.compileAll(call.arguments().subList(0, call.arguments().size() - 1));
    LambdaRunner lambda = LambdaRunner.of(call.arguments().getLast(), compiler);
    var args = new Args(compiler.context(), ZoneOffset.UTC);
    return batch -> {
      args.read(
          Batch.of(
              batch.size(),
              collections.stream().map(collection -> collection.evaluate(batch)).toList()));
      List<List<@Nullable Object>> all = new ArrayList<>();
      IntStream.Builder sources = IntStream.builder();
      var starts = new int[batch.size() + 1];
      for (int row = 0; row < batch.size(); row++) {
        if (!args.at(row).anyNull()) {
          all.addAll(inputs.apply(args));
        }
        starts[row + 1] = all.size();
        for (int i = starts[row]; i < all.size(); i++) {
          sources.add(row);
        }
      }
      Vector outputs = lambda.apply(batch, sources.build().toArray(), all);
      var results = new VectorBuilder(call.type(), batch.size());
      for (int row = 0; row < batch.size(); row++) {
        List<@Nullable Object> own =
            IntStream.range(starts[row], starts[row + 1])
                .<@Nullable Object>mapToObj(outputs::get)
                .toList();
        results.add(
            args.at(row).anyNull()
                ? null
                : result.of(all.subList(starts[row], starts[row + 1]), own));
      }
      return results.build();
    };
  }
}
