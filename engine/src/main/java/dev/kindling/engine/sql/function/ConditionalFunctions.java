package dev.kindling.engine.sql.function;

import static dev.kindling.engine.sql.function.Param.ANY;
import static dev.kindling.engine.sql.function.Param.BOOLEAN;

import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Evaluator;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprCompiler;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Notation;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.SqlType;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Functions that choose among their arguments. */
final class ConditionalFunctions extends Family {
  ConditionalFunctions() {
    choices();
    nulls();
  }

  private void choices() {
    define(
            "when(condition, value, ...[, otherwise])",
            "The value after the first condition that holds: CASE WHEN.")
        .takes(ANY, ANY)
        .repeating(ANY)
        .written(ConditionalFunctions::writeCase)
        .binds(ConditionalFunctions::choose);
    define("if(condition, value, otherwise)", "One of two values, by a condition.")
        .takes(ANY, ANY, ANY)
        .written(
            (arguments, style) ->
                style == Notation.Style.PLAN
                    ? "if (%s) %s else %s".formatted(arguments.toArray())
                    : "(IF(" + String.join(", ", arguments) + "))")
        .binds(ConditionalFunctions::choose);
    define("greatest(a, b, ...)", "The greatest argument that is not NULL.")
        .takes(ANY, ANY)
        .repeating(ANY)
        .binds(call -> extreme(call, 1));
    define("least(a, b, ...)", "The least argument that is not NULL.")
        .takes(ANY, ANY)
        .repeating(ANY)
        .binds(call -> extreme(call, -1));
  }

  private void nulls() {
    define("coalesce(value, ...)", "The first argument that is not NULL.")
        .takes(ANY)
        .repeating(ANY)
        .binds(ConditionalFunctions::coalesce);
    define("nvl(value, otherwise)", "The value, or the other if it is NULL.")
        .alias("ifnull")
        .takes(ANY, ANY)
        .binds(call -> coalesce(call.named("coalesce")));
    define("nvl2(test, value, otherwise)", "The value if `test` is not NULL, and else the other.")
        .takes(ANY, ANY, ANY)
        .binds(ConditionalFunctions::byNullness);
    define("nullif(value, other)", "NULL if the two are equal, and else the first.")
        .takes(ANY, ANY)
        .binds(call -> call.expands(given -> nullIf(call.functions(), given.get(0), given.get(1))));
    define("nullifzero(value)", "NULL for zero, and else the value.")
        .takes(ANY)
        .binds(
            call ->
                call.expands(given -> nullIf(call.functions(), given.getFirst(), Literal.of(0))));
    define("zeroifnull(value)", "Zero for NULL, and else the value.")
        .takes(ANY)
        .binds(
            call ->
                call.expands(
                    given -> call.functions().call("coalesce", given.getFirst(), Literal.of(0))));
  }

  private static Expr nullIf(Functions functions, Expr value, Expr other) {
    return functions.call(
        "if", functions.call("=", value, other), Literal.nullOf(value.type()), value);
  }

  private static Expr choose(Call call) {
    int size = call.size();
    IntPredicate isValue = place -> place % 2 == 1 || place == size - 1;
    for (int i = 0; i < size - 1; i += 2) {
      call.coerce(i, BOOLEAN.only());
    }
    SqlType type = call.unify(isValue, "DATA_DIFF_TYPES");
    boolean nullable =
        size % 2 == 0
            || IntStream.range(0, size).filter(isValue).anyMatch(i -> call.argument(i).nullable());
    return call.nullable(nullable).kernel(type, ConditionalFunctions::compileChoice);
  }

  private static Evaluator compileChoice(Apply call, ExprCompiler compiler) {
    List<Evaluator> parts = compiler.compileAll(call.arguments());
    return batch -> {
      var result = new Patchwork(call.type(), batch);
      for (int i = 0; i + 1 < parts.size(); i += 2) {
        result.fillWhere(parts.get(i), parts.get(i + 1));
      }
      if (parts.size() % 2 == 1) {
        result.fillRest(parts.getLast());
      }
      return result.build();
    };
  }

  private static String writeCase(List<String> arguments, Notation.Style style) {
    var text = new StringBuilder("CASE");
    for (int i = 0; i < arguments.size(); i++) {
      text.append(i % 2 == 1 ? " THEN " : i == arguments.size() - 1 ? " ELSE " : " WHEN ")
          .append(arguments.get(i));
    }
    return text + " END";
  }

  private static Expr coalesce(Call call) {
    SqlType type = call.unify();
    return nullOnlyIfAllAre(call)
        .kernel(
            type,
            (apply, compiler) -> {
              List<Evaluator> candidates = compiler.compileAll(apply.arguments());
              return batch -> {
                var result = new Patchwork(type, batch);
                candidates.forEach(result::fillRest);
                return result.build();
              };
            });
  }

  private static Expr extreme(Call call, int direction) {
    if (call.types().contains(Atomic.STRING)
        && !List.of(Atomic.STRING, Atomic.NULL).containsAll(call.types())) {
      throw call.mismatch("DATA_DIFF_TYPES", "a string is compared only with strings");
    }
    SqlType type = call.unify();
    return nullOnlyIfAllAre(call)
        .requireOrderable(type)
        .rowsWithNulls(type, args -> Extremes.among(args.from(0), direction));
  }

  private static Call nullOnlyIfAllAre(Call call) {
    return call.nullable(call.arguments().stream().allMatch(Expr::nullable));
  }

  private static Expr byNullness(Call call) {
    return call.expands(
        given ->
            call.functions()
                .call(
                    "if",
                    call.functions().call("isnotnull", given.get(0)),
                    given.get(1),
                    given.get(2)));
  }
}
