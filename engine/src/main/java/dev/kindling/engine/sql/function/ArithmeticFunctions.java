package dev.kindling.engine.sql.function;

import static dev.kindling.engine.sql.function.Param.ANY;
import static dev.kindling.engine.sql.function.Param.INT;
import static dev.kindling.engine.sql.function.Param.INTEGRAL;
import static dev.kindling.engine.sql.function.Param.LONG;
import static dev.kindling.engine.sql.function.Param.NUMERIC_OR_INTERVAL;

import dev.kindling.engine.sql.function.value.Failures;
import dev.kindling.engine.sql.function.value.Types;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Notation;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.vector.CalendarInterval;
import java.math.BigDecimal;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;

/** The arithmetic and bitwise operators. */
final class ArithmeticFunctions extends Family {
  private static final Param SIGNED = NUMERIC_OR_INTERVAL.or(Param.of(Atomic.CALENDAR_INTERVAL));

  ArithmeticFunctions() {
    binary();
    unary();
    bitwise();
  }

  private void binary() {
    operator("+", "The sum, or a time moved forward.")
        .binds(
            call ->
                TimeArithmetic.concerns(call)
                    ? TimeArithmetic.add(call)
                    : Arithmetic.ADD.bind(call));
    operator("-", "The difference, or a time moved back.")
        .binds(
            call ->
                TimeArithmetic.concerns(call)
                    ? TimeArithmetic.subtract(call)
                    : Arithmetic.SUBTRACT.bind(call));
    operator("*", "The product.").binds(call -> TimeArithmetic.scale(call, Arithmetic.MULTIPLY));
    operator("/", "The quotient, with its fraction.")
        .nullable()
        .binds(call -> TimeArithmetic.scale(call, Arithmetic.DIVIDE));
    operator("%", "The remainder, with the sign of `a`.")
        .nullable()
        .binds(Arithmetic.REMAINDER::bind);
    operator("div", "The quotient without its fraction.")
        .nullable()
        .binds(ArithmeticFunctions::wholeQuotient);
    define("mod(a, b)", "The remainder, with the sign of `a`.")
        .takes(ANY, ANY)
        .nullable()
        .binds(call -> Arithmetic.REMAINDER.bind(call.named("%")));
    define("pmod(a, b)", "The remainder, which is not negative for a positive `b`.")
        .takes(ANY, ANY)
        .nullable()
        .binds(Arithmetic.MODULO::bind);
    define("try_add(a, b)", "The sum, or NULL on overflow.").takes(ANY, ANY).tries("+");
    define("try_subtract(a, b)", "The difference, or NULL on overflow.").takes(ANY, ANY).tries("-");
    define("try_multiply(a, b)", "The product, or NULL on overflow.").takes(ANY, ANY).tries("*");
    define("try_divide(a, b)", "The quotient, or NULL if `b` is zero.").takes(ANY, ANY).tries("/");
    define("try_mod(a, b)", "The remainder, or NULL if `b` is zero.").takes(ANY, ANY).tries("%");
  }

  private void unary() {
    define("negative(x)", "The value with the other sign: `-x`.")
        .alias("negate")
        .takes(SIGNED)
        .binds(call -> negate(call.written(minusSign(call.name()))));
    define("positive(x)", "The value itself: `+x`.")
        .takes(SIGNED)
        .written((arguments, _) -> "(+ " + arguments.getFirst() + ")")
        .binds(call -> call.vectors(call.type(0), batch -> batch.column(0)));
    define("abs(x)", "The value without its sign.")
        .takes(NUMERIC_OR_INTERVAL)
        .binds(call -> changeSign(call, Math::absExact, Math::abs, BigDecimal::abs));
  }

  private void bitwise() {
    operator("&", "The bits that both have.").binds(call -> onBits(call, (a, b) -> a & b));
    operator("|", "The bits that either has.").binds(call -> onBits(call, (a, b) -> a | b));
    operator("^", "The bits that just one has.").binds(call -> onBits(call, (a, b) -> a ^ b));
    define("~(x)", "Every bit flipped.")
        .takes(INTEGRAL.only())
        .written((arguments, _) -> "~" + arguments.getFirst())
        .binds(call -> call.longs(call.type(0), x -> ~x));
    shift("<<", "shiftleft", "The bits moved left.", (x, n) -> (int) x << n, (x, n) -> x << n);
    shift(
        ">>",
        "shiftright",
        "The bits moved right, keeping the sign.",
        (x, n) -> (int) x >> n,
        (x, n) -> x >> n);
    shift(
        ">>>",
        "shiftrightunsigned",
        "The bits moved right, filling with zeros.",
        (x, n) -> (int) x >>> n,
        (x, n) -> x >>> n);
  }

  private Definition operator(String symbol, String description) {
    return define(symbol + "(a, b)", description).takes(ANY, ANY).written(Notation.infix(symbol));
  }

  private void shift(
      String symbol,
      String name,
      String description,
      LongBinaryOperator onInt,
      LongBinaryOperator onLong) {
    define(symbol + "(x, places)", description)
        .alias(name)
        .takes(INT.or(LONG), INT)
        .binds(
            call -> {
              call.written(
                  call.name().equals(symbol) ? Notation.infix(symbol) : Notation.call(name));
              return call.longs(call.type(0), call.type(0) == Atomic.INT ? onInt : onLong);
            });
  }

  private static Expr onBits(Call call, LongBinaryOperator body) {
    SqlType type = Operands.unify(call);
    if (!type.isIntegral() && type != Atomic.NULL) {
      throw call.mismatch("BINARY_OP_WRONG_TYPE", "it takes whole numbers");
    }
    return call.coerceAll(INTEGRAL).longs(call.type(0), body);
  }

  private static Expr wholeQuotient(Call call) {
    if (Operands.asDecimals(call) || Operands.unify(call) instanceof Decimal) {
      return call.rows(
          Atomic.LONG,
          args -> {
            if (args.decimal(1).signum() == 0) {
              throw Failures.divisionByZero();
            }
            return args.decimal(0).divideToIntegralValue(args.decimal(1)).longValue();
          });
    }
    if (!Types.isAnsiInterval(call.type(0))) {
      if (!call.type(0).isIntegral() && call.type(0) != Atomic.NULL) {
        throw call.mismatch(
            "BINARY_OP_WRONG_TYPE", "it takes whole numbers, decimals or intervals");
      }
      call.coerceAll(LONG);
    }
    return call.longs(
        Atomic.LONG,
        (a, b) -> {
          if (b == 0) {
            throw Failures.divisionByZero();
          }
          return Math.divideExact(a, b);
        });
  }

  /** The parser calls the operator {@code negate}. */
  private static Notation minusSign(String name) {
    return (arguments, style) -> {
      if (style == Notation.Style.PLAN) {
        return "-" + arguments.getFirst();
      }
      return (name.equals("negate") ? "(- " : "negative(") + arguments.getFirst() + ")";
    };
  }

  private static Expr negate(Call call) {

    if (call.type(0) == Atomic.CALENDAR_INTERVAL) {
      return call.rows(
          call.type(0),
          args ->
              TimeArithmetic.plus(
                  new CalendarInterval(0, 0, 0), (CalendarInterval) args.get(0), -1));
    }
    return changeSign(call, Math::negateExact, x -> -x, BigDecimal::negate);
  }

  private static Expr changeSign(
      Call call,
      LongUnaryOperator onLong,
      DoubleUnaryOperator onDouble,
      UnaryOperator<BigDecimal> onDecimal) {
    SqlType type = call.type(0);
    return switch (type.storage()) {
      case LONGS -> call.longs(type, x -> Types.checked(onLong.applyAsLong(x), type));
      case DOUBLES -> call.doubles(type, onDouble);
      case OBJECTS -> call.rows(type, args -> onDecimal.apply(args.decimal(0)));
    };
  }
}
