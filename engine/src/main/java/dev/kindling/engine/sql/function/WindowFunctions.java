package dev.kindling.engine.sql.function;

import static dev.kindling.engine.sql.function.Param.ANY;
import static dev.kindling.engine.sql.function.Param.BOOLEAN;
import static dev.kindling.engine.sql.function.Param.INT;

import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Ranking;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.SqlType;
import java.util.List;
import java.util.Locale;

/** The functions of a row's place in its window. The window operator computes them. */
final class WindowFunctions extends Family {
  WindowFunctions() {
    place("row_number", "The row's number, from 1.", Atomic.INT);
    place("rank", "One more than the number of rows before its peers.", Atomic.INT);
    place("dense_rank", "The rank, without gaps after ties.", Atomic.INT);
    place("percent_rank", "The rank, scaled from 0 to 1.", Atomic.DOUBLE);
    place("cume_dist", "The share of rows up to its last peer.", Atomic.DOUBLE);
    define("ntile(buckets)", "In which of so many equal buckets the row falls, from 1.")
        .optional(INT.only(), Literal.of(1))
        .binds(call -> ranking(positive(call, 0), Atomic.INT, false));
    offset("lag", "earlier");
    offset("lead", "later");
    define("nth_value(value, n[, ignoreNulls])", "The value in the frame's row number `n`.")
        .mayIgnoreNulls()
        .takes(ANY, INT)
        .optional(BOOLEAN)
        .binds(WindowFunctions::nthValue);
  }

  private void place(String name, String description, SqlType type) {
    Definition definition = define(name + "()", description);
    // The ranks accept their window's keys as arguments, and ignore them.
    (name.endsWith("rank") ? definition.repeating(ANY) : definition)
        .binds(call -> ranking(call.replaceArguments(List.of()), type, false));
  }

  private void offset(String name, String direction) {
    define(
            name + "(value[, rows[, otherwise[, ignoreNulls]]])",
            "The value so many rows " + direction + ".")
        .mayIgnoreNulls()
        .takes(ANY)
        .optional(INT, Literal.of(1))
        .optional(ANY, Literal.NULL)
        .optional(BOOLEAN)
        .binds(
            call -> {
              call.set(1, new Literal(call.requiredConstant(1), Atomic.INT))
                  .coerce(2, Param.of(call.type(0)));
              boolean nullable = call.argument(0).nullable() || call.argument(2).nullable();
              return new Ranking(
                  kind(call),
                  call.arguments().subList(0, 3),
                  ignoresNulls(call, 3),
                  call.type(0),
                  nullable);
            });
  }

  private static boolean ignoresNulls(Call call, int flag) {
    return call.invocation().ignoreNulls()
        || (call.size() > flag && (Boolean) call.requiredConstant(flag));
  }

  private static Ranking.Kind kind(Call call) {
    return Ranking.Kind.valueOf(call.name().toUpperCase(Locale.ROOT));
  }

  private static Expr ranking(Call call, SqlType type, boolean nullable) {
    return new Ranking(kind(call), call.arguments(), false, type, nullable);
  }

  private static Call positive(Call call, int index) {
    if (!(call.constant(index) instanceof Long count) || count <= 0) {
      throw call.mismatch("VALUE_OUT_OF_RANGE", "argument " + (index + 1) + " must be positive");
    }
    return call.set(index, new Literal(count, Atomic.INT));
  }

  private static Expr nthValue(Call call) {
    positive(call, 1);
    return new Ranking(
        Ranking.Kind.NTH_VALUE,
        call.arguments().subList(0, 2),
        ignoresNulls(call, 2),
        call.type(0),
        true);
  }
}
