package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.value.Failures;
import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.EvalContext;
import dev.kindling.engine.sql.plan.Evaluator;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprCompiler;
import dev.kindling.engine.sql.plan.Operation;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.DoubleVector;
import dev.kindling.engine.sql.vector.LongVector;
import dev.kindling.engine.sql.vector.Nulls;
import dev.kindling.engine.sql.vector.ObjectVector;
import dev.kindling.engine.sql.vector.Vector;
import dev.kindling.engine.sql.vector.VectorBuilder;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The loops in which functions run over batches. */
final class Kernels {
  private Kernels() {}

  /** Computes all arguments, and then the result from the batch that they make. */
  static Operation.Kernel ofBatch(Function<Batch, Vector> body) {
    return (call, compiler) -> over(call, compiler, body::apply);
  }

  static Evaluator over(Apply call, ExprCompiler compiler, Evaluator body) {
    List<Evaluator> arguments = compiler.compileAll(call.arguments());
    return batch -> {
      var columns = new Vector[arguments.size()];
      for (int i = 0; i < columns.length; i++) {
        columns[i] = arguments.get(i).evaluate(batch);
      }
      return body.evaluate(Batch.of(batch.size(), columns));
    };
  }

  /** Runs a function row by row. Each task gets its own, which may keep state. */
  static Operation.Kernel ofRows(
      ZoneId zone, boolean strict, Function<EvalContext, RowFunction> bodies) {
    return (call, compiler) -> {
      var args = new Args(compiler.context(), zone);
      RowFunction body = bodies.apply(compiler.context());
      return over(
          call,
          compiler,
          arguments -> {
            args.read(arguments);
            var results = new VectorBuilder(call.type(), arguments.size());
            for (int row = 0; row < arguments.size(); row++) {
              args.at(row);
              Object result = strict && args.anyNull() ? null : guarded(body, args, call.type());
              results.add(result instanceof Integer small ? Long.valueOf(small) : result);
            }
            return results.build();
          });
    };
  }

  private static @Nullable Object guarded(RowFunction body, Args args, SqlType type) {
    try {
      return body.apply(args);
    } catch (ArithmeticException e) {
      throw Failures.overflow(type);
    }
  }

  /**
   * Computes what other functions make of the arguments. A random argument is drawn once, however
   * often they read it.
   */
  static Operation.Kernel expanding(Function<List<Expr>, Expr> expansion) {
    return (call, compiler) -> {
      if (call.isDeterministic()) {
        return compiler.compile(expansion.apply(call.arguments()));
      }
      return onOwnColumns(call, compiler, expansion, UnaryOperator.identity());
    };
  }

  /** Computes all arguments, and then an expression that reads them as columns. */
  private static Evaluator onOwnColumns(
      Apply call,
      ExprCompiler compiler,
      Function<List<Expr>, Expr> body,
      UnaryOperator<Evaluator> wrapper) {
    List<Attribute> inputs =
        call.arguments().stream()
            .map(argument -> Attribute.fresh("", argument.type(), argument.nullable()))
            .toList();
    return over(
        call,
        compiler,
        wrapper.apply(
            new ExprCompiler(inputs, compiler.context()).compile(body.apply(List.copyOf(inputs)))));
  }

  /** Gives null for each row on which a call fails. Its arguments' failures still count. */
  static Operation.Kernel attempting(Operation operation) {
    return (call, compiler) ->
        onOwnColumns(
            call,
            compiler,
            inputs -> new Apply(operation, inputs, call.type(), true),
            body -> arguments -> attempt(body, arguments, call.type()));
  }

  private static Vector attempt(Evaluator body, Batch arguments, SqlType type) {
    try {
      return body.evaluate(arguments);
    } catch (QueryException | ArithmeticException | DateTimeException e) {
      if (e instanceof QueryException failure && Failures.isOfTheCall(failure)) {
        throw failure;
      }
      if (arguments.size() == 1) {
        return Vector.repeated(type, null, 1);
      }
      var results = new VectorBuilder(type, arguments.size());
      for (int row = 0; row < arguments.size(); row++) {
        results.addAll(attempt(body, arguments.slice(row, row + 1), type));
      }
      return results.build();
    }
  }

  static LongVector longs(SqlType type, Vector argument, LongUnaryOperator body) {
    var input = (LongVector) argument;
    long[] values = input.values();
    boolean[] nulls = input.nulls();
    var results = new long[values.length];
    try {
      for (int row = 0; row < results.length; row++) {
        if (nulls == null || !nulls[row]) {
          results[row] = body.applyAsLong(values[row]);
        }
      }
    } catch (ArithmeticException e) {
      throw Failures.overflow(type);
    }
    return new LongVector(type, results, nulls);
  }

  static LongVector longs(SqlType type, Batch arguments, LongBinaryOperator body) {
    long[] left = longsOf(arguments, 0);
    long[] right = longsOf(arguments, 1);
    boolean[] nulls = nullsOfEither(arguments);
    var results = new long[left.length];
    try {
      for (int row = 0; row < results.length; row++) {
        if (nulls == null || !nulls[row]) {
          results[row] = body.applyAsLong(left[row], right[row]);
        }
      }
    } catch (ArithmeticException e) {
      throw Failures.overflow(type);
    }
    return new LongVector(type, results, nulls);
  }

  static DoubleVector doubles(SqlType type, Vector argument, DoubleUnaryOperator body) {
    var input = (DoubleVector) argument;
    double[] values = input.values();
    var results = new double[values.length];
    for (int row = 0; row < results.length; row++) {
      results[row] = body.applyAsDouble(values[row]);
    }
    return new DoubleVector(type, results, input.nulls());
  }

  static DoubleVector doubles(SqlType type, Batch arguments, DoubleBinaryOperator body) {
    double[] left = doublesOf(arguments, 0);
    double[] right = doublesOf(arguments, 1);
    boolean[] nulls = nullsOfEither(arguments);
    var results = new double[left.length];
    for (int row = 0; row < results.length; row++) {
      if (nulls == null || !nulls[row]) {
        results[row] = body.applyAsDouble(left[row], right[row]);
      }
    }
    return new DoubleVector(type, results, nulls);
  }

  static long[] longsOf(Batch batch, int column) {
    return ((LongVector) batch.column(column)).values();
  }

  static double[] doublesOf(Batch batch, int column) {
    return ((DoubleVector) batch.column(column)).values();
  }

  static boolean @Nullable [] nullsOfEither(Batch pair) {
    return Nulls.either(nullsOf(pair.column(0)), nullsOf(pair.column(1)));
  }

  static boolean @Nullable [] nullsOf(Vector vector) {
    return switch (vector) {
      case LongVector longs -> longs.nulls();
      case DoubleVector doubles -> doubles.nulls();
      case ObjectVector objects -> {
        boolean[] nulls = null;
        for (int row = 0; row < objects.size(); row++) {
          if (objects.isNull(row)) {
            nulls = nulls == null ? new boolean[objects.size()] : nulls;
            nulls[row] = true;
          }
        }
        yield nulls;
      }
    };
  }
}
