package dev.kindling.engine.sql.function;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.engine.serial.BlockWriter;
import dev.kindling.engine.serial.Gauge;
import dev.kindling.engine.sql.plan.Accumulator;
import dev.kindling.engine.sql.plan.AggregateCall;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.EvalContext;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprCompiler;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.settings.SqlSettings;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.LongVector;
import dev.kindling.engine.sql.vector.Vector;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What operators rely on, and queries of a few rows do not reach. */
class VectorContractTest {
  private static final Functions FUNCTIONS = Functions.under(SqlSettings.DEFAULTS);
  private static final EvalContext CONTEXT = EvalContext.onDriver(Instant.EPOCH);
  private static final Attribute X = Attribute.fresh("x", Atomic.LONG, true);
  private static final ExprCompiler COMPILER = new ExprCompiler(List.of(X), CONTEXT);

  static Stream<Expr> aggregates() {
    Expr nested = FUNCTIONS.call("array_distinct", FUNCTIONS.call("array", X, Literal.NULL));
    Expr decimal = FUNCTIONS.coerce(X, new Decimal(18, 15));
    Stream<Expr> ofNumbers =
        Stream.of(
                "count",
                "sum",
                "avg",
                "try_sum",
                "min",
                "first",
                "last",
                "bit_xor",
                "median",
                "mode",
                "approx_count_distinct",
                "listagg")
            .map(name -> FUNCTIONS.call(name, X));
    Stream<Expr> ofArrays =
        Stream.of("max", "collect_list", "collect_set").map(name -> FUNCTIONS.call(name, nested));
    Stream<Expr> others =
        Stream.of(
            FUNCTIONS.call("sum", decimal),
            FUNCTIONS.call("avg", decimal),
            FUNCTIONS.call("max_by", FUNCTIONS.call("map", Literal.of(1), nested), X),
            FUNCTIONS.call("regr_avgx", X, X),
            FUNCTIONS.call("percentile_approx", X, Literal.of("0.5")));
    return Stream.of(ofNumbers, ofArrays, others).flatMap(calls -> calls);
  }

  @ParameterizedTest
  @MethodSource("aggregates")
  void spilledStatesMergeToTheResultOfOnePass(AggregateCall call) {
    var random = new Random(1);
    Accumulator whole = accumulator(call);
    Accumulator merged = accumulator(call);
    for (int part = 0; part < 3; part++) {
      Batch rows =
          Batch.of(
              100,
              Vector.of(
                  Atomic.LONG,
                  random.longs(100, 0, 1000).mapToObj(x -> x % 7 == 0 ? null : x).toList()));
      Batch arguments =
          Batch.of(
              100,
              COMPILER.compileAll(call.arguments()).stream()
                  .map(argument -> argument.evaluate(rows))
                  .toList());
      int[] groups = random.ints(100, 0, 2).toArray();
      Accumulator partial = accumulator(call);
      partial.add(groups, arguments);
      merged.merge(new int[] {0, 1, 2}, throughBytes(partial.states(0, 3)));
      whole.add(groups, arguments);
    }
    assertThat(values(merged.results(0, 3))).isEqualTo(values(whole.results(0, 3)));
  }

  static Stream<Expr> overflowingCalls() {
    return Stream.of(
        FUNCTIONS.call("+", X, X),
        FUNCTIONS.call("*", X, X),
        FUNCTIONS.call("negative", X),
        FUNCTIONS.call("abs", X),
        FUNCTIONS.call("div", X, Literal.of(-1)),
        FUNCTIONS.coerce(X, Atomic.INT),
        FUNCTIONS.coerce(X, new Decimal(5, 2)),
        FUNCTIONS.call("timestamp_millis", X),
        FUNCTIONS.call("in", X, Literal.of(Long.MIN_VALUE)));
  }

  @ParameterizedTest
  @MethodSource("overflowingCalls")
  void theLongUnderANullMeansNothing(Expr call) {
    var column =
        new LongVector(Atomic.LONG, new long[] {Long.MIN_VALUE, 1}, new boolean[] {true, false});
    assertThat(values(COMPILER.compile(call).evaluate(Batch.of(2, column))))
        .map(Objects::isNull)
        .containsExactly(true, false);
  }

  private static Accumulator accumulator(AggregateCall call) {
    Accumulator accumulator = call.aggregation().accumulators().apply(CONTEXT);
    accumulator.ensureGroups(3);
    return accumulator;
  }

  private static Batch throughBytes(Batch states) {
    var writer = new BlockWriter<Batch>(new Gauge());
    writer.addSerialized(states.compact());
    return writer.finish().getFirst().records().next();
  }

  private static List<Object> values(Vector vector) {
    return IntStream.range(0, vector.size()).mapToObj(vector::get).toList();
  }
}
