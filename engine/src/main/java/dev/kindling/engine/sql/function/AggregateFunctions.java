package dev.kindling.engine.sql.function;

import static dev.kindling.engine.sql.function.Param.ANY;
import static dev.kindling.engine.sql.function.Param.BOOLEAN;
import static dev.kindling.engine.sql.function.Param.DOUBLE;
import static dev.kindling.engine.sql.function.Param.INT;
import static dev.kindling.engine.sql.function.Param.INTEGRAL;
import static dev.kindling.engine.sql.function.Param.NUMERIC_OR_INTERVAL;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.value.Decimals;
import dev.kindling.engine.sql.function.value.Types;
import dev.kindling.engine.sql.plan.Aggregation.Buffer;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.DayTime;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.YearMonth;
import java.util.List;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/** The everyday aggregates. */
final class AggregateFunctions extends Family {
  /** Room for ten billion rows. */
  private static final int SUM_DIGITS = 10;

  private static final int MEAN_DIGITS = 4;
  private static final Param SUMMABLE =
      NUMERIC_OR_INTERVAL.or(new Param("a timestamp", Atomic.TIMESTAMP::equals, List.of()));

  AggregateFunctions() {
    totals();
    picks();
    bits();
  }

  private void totals() {
    define("count(value, ...)", "The number of rows in which no argument is NULL.")
        .aggregate()
        .takes(ANY)
        .repeating(ANY)
        .neverNull()
        .binds(
            call ->
                call.accumulates(
                    Atomic.LONG, List.of(Atomic.LONG), Buffer.FIXED, _ -> new Counts()));
    define("sum(x)", "The sum.").aggregate().takes(SUMMABLE).binds(AggregateFunctions::sum);
    define("avg(x)", "The mean.")
        .alias("mean")
        .aggregate()
        .takes(SUMMABLE)
        .binds(AggregateFunctions::average);
    define("product(x)", "The product, which Spark has only in Java.")
        .aggregate()
        .takes(DOUBLE)
        .binds(
            call ->
                call.summarizes(
                    Atomic.DOUBLE, Buffer.FIXED, Product::new, product -> product.value));
    define("try_sum(x)", "The sum, or NULL on overflow.")
        .aggregate()
        .takes(NUMERIC_OR_INTERVAL)
        .binds(AggregateFunctions::trySum);
    define("try_avg(x)", "The mean, or NULL on overflow.")
        .aggregate()
        .takes(NUMERIC_OR_INTERVAL)
        .binds(AggregateFunctions::tryAvg);
  }

  private void picks() {
    define("min(value)", "The least value.")
        .aggregate()
        .takes(ANY)
        .binds(call -> extreme(call, -1));
    define("max(value)", "The greatest value.")
        .aggregate()
        .takes(ANY)
        .binds(call -> extreme(call, 1));
    byPlace("first", "The value in the first row.", Pick.Rule.FIRST).alias("first_value");
    byPlace("last", "The value in the last row.", Pick.Rule.LAST).alias("last_value");
    byPlace("any_value", "The value in some row.", Pick.Rule.FIRST);
    byKey("min_by", "least", Pick.Rule.LEAST);
    byKey("max_by", "greatest", Pick.Rule.GREATEST);
  }

  private void bits() {
    define("bool_and(condition)", "Whether it holds in every row.")
        .alias("every")
        .aggregate()
        .takes(BOOLEAN)
        .binds(call -> fold(call, (a, b) -> a & b));
    define("bool_or(condition)", "Whether it holds in some row.")
        .alias("any", "some")
        .aggregate()
        .takes(BOOLEAN)
        .binds(call -> fold(call, (a, b) -> a | b));
    define("bit_and(x)", "The bits that all values have.")
        .aggregate()
        .takes(INTEGRAL.only())
        .binds(call -> fold(call, (a, b) -> a & b));
    define("bit_or(x)", "The bits that some value has.")
        .aggregate()
        .takes(INTEGRAL.only())
        .binds(call -> fold(call, (a, b) -> a | b));
    define("bit_xor(x)", "The bits that an odd number of values have.")
        .aggregate()
        .takes(INTEGRAL.only())
        .binds(call -> fold(call, (a, b) -> a ^ b));
    define("count_if(condition)", "The number of rows in which it holds.")
        .aggregate()
        .takes(BOOLEAN)
        .neverNull()
        .binds(
            call -> call.summarizes(Atomic.LONG, Buffer.FIXED, Trues::new, trues -> trues.count));
  }

  private Definition byPlace(String name, String description, Pick.Rule rule) {
    Definition definition = define(name + "(value[, ignoreNulls])", description);
    definition
        .aggregate()
        .mayIgnoreNulls()
        .takes(ANY)
        .optional(BOOLEAN.only())
        .binds(
            call -> {
              boolean skipsNulls =
                  call.invocation().ignoreNulls()
                      || (call.size() > 1 && (Boolean) call.requiredConstant(1));
              return pick(
                  call.replaceArguments(List.of(call.argument(0))).variant(skipsNulls),
                  rule,
                  skipsNulls);
            });
    return definition;
  }

  private void byKey(String name, String which, Pick.Rule rule) {
    define(name + "(value, key)", "The value in the row with the " + which + " key.")
        .aggregate()
        .takes(ANY, ANY)
        .optional(INT)
        .binds(
            call -> {
              if (call.size() > 2) {
                throw QueryException.notEmbedded(name + " with a number of rows");
              }
              return pick(call.requireOrderable(call.type(1)), rule, true);
            });
  }

  private static Expr pick(Call call, Pick.Rule rule, boolean skipsNulls) {
    return call.summarizes(
        call.type(0), bufferFor(call), () -> new Pick(rule, skipsNulls), Pick::value);
  }

  private static Expr extreme(Call call, int direction) {
    SqlType type = call.type(0);
    return call.requireOrderable(type)
        .accumulates(type, List.of(type), bufferFor(call), _ -> Extremes.of(type, direction));
  }

  private static Expr fold(Call call, LongBinaryOperator operator) {
    SqlType type = call.type(0);
    return call.accumulates(type, List.of(type), Buffer.FIXED, _ -> new LongFold(type, operator));
  }

  private static Buffer bufferFor(Call call) {
    boolean variable =
        call.types().stream()
            .anyMatch(
                type -> Types.isNested(type) || type == Atomic.STRING || type == Atomic.BINARY);
    return variable ? Buffer.VARIABLE : Buffer.FIXED;
  }

  private static Call inSeconds(Call call) {
    return call.type(0) == Atomic.TIMESTAMP ? call.cast(0, Atomic.DOUBLE) : call;
  }

  private static Expr sum(Call call) {
    SqlType type = sumType(inSeconds(call).type(0));
    return call.accumulates(type, List.of(Sums.stateType(type)), Buffer.FIXED, _ -> Sums.of(type));
  }

  private static Expr average(Call call) {
    SqlType type = meanType(inSeconds(call).type(0));
    SqlType sumType = type == Atomic.DOUBLE ? type : sumType(call.type(0));
    return call.accumulates(
        type,
        List.of(Sums.stateType(sumType), Atomic.LONG),
        Buffer.FIXED,
        _ -> new Averages(type, Sums.of(sumType), new Counts()));
  }

  private static SqlType sumType(SqlType input) {
    if (input instanceof Decimal(int precision, int scale)) {
      return Decimals.bounded(precision + SUM_DIGITS, scale);
    }
    return input.isIntegral() ? Atomic.LONG : input.isFloating() ? Atomic.DOUBLE : input;
  }

  private static SqlType meanType(SqlType input) {
    return switch (input) {
      case Decimal(int precision, int scale) ->
          Decimals.bounded(precision + MEAN_DIGITS, scale + MEAN_DIGITS);
      case YearMonth _ -> YearMonth.DEFAULT;
      case DayTime _ -> DayTime.DEFAULT;
      default -> Atomic.DOUBLE;
    };
  }

  private static Expr trySum(Call call) {
    SqlType type = sumType(call.type(0));
    return type == Atomic.DOUBLE
        ? sum(call)
        : call.summarizes(type, Buffer.FIXED, ExactTotal::new, total -> total.sum(type));
  }

  private static Expr tryAvg(Call call) {
    SqlType type = meanType(call.type(0));
    SqlType sumType = sumType(call.type(0));
    return type == Atomic.DOUBLE
        ? average(call)
        : call.summarizes(type, Buffer.FIXED, ExactTotal::new, total -> total.mean(sumType, type));
  }

  /** How often a condition has held. */
  private static final class Trues implements Summary<Trues> {
    private static final long serialVersionUID = 1;

    private long count;

    @Override
    public void add(Args args) {
      count += args.isNull(0) ? 0 : args.whole(0);
    }

    @Override
    public void merge(Trues other) {
      count += other.count;
    }
  }

  /** The product of the values so far. */
  private static final class Product implements Summary<Product> {
    private static final long serialVersionUID = 1;

    private @Nullable Double value;

    @Override
    public void add(Args args) {
      multiply((Double) args.orNull(0));
    }

    @Override
    public void merge(Product other) {
      multiply(other.value);
    }

    private void multiply(@Nullable Double factor) {
      if (factor != null) {
        value = value == null ? factor : value * factor;
      }
    }
  }
}
