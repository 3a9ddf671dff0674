package dev.kindling.engine.sql.function;

import static dev.kindling.engine.sql.function.Param.ANY;
import static dev.kindling.engine.sql.function.Param.ARRAY;
import static dev.kindling.engine.sql.function.Param.LAMBDA;
import static dev.kindling.engine.sql.function.Param.MAP;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.value.MapBuilder;
import dev.kindling.engine.sql.function.value.Types;
import dev.kindling.engine.sql.function.value.Widening;
import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Argument;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Evaluator;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprCompiler;
import dev.kindling.engine.sql.plan.Lambda;
import dev.kindling.engine.sql.plan.Notation;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.MapOf;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.engine.sql.vector.MapValue;
import dev.kindling.engine.sql.vector.Values;
import dev.kindling.engine.sql.vector.Vector;
import dev.kindling.engine.sql.vector.VectorBuilder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Functions that take lambdas. */
final class HigherOrderFunctions extends Family {
  private static final Struct.Field INDEX = parameter(Atomic.INT, false);

  /** How Spark writes the lambdas that it supplies when none is given. */
  private static final String IDENTITY =
      "lambdafunction(v, v)".replace("v", "namedlambdavariable()");

  private static final String NULLS_LAST =
      "lambdafunction((IF(((v IS NULL) AND (v IS NULL)), 0, (IF((v IS NULL), 1, (IF((v IS NULL), -1, (IF((v < v), -1, (IF((v > v), 1, 0)))))))))), v, v)"
          .replace("v", "namedlambdavariable()");

  HigherOrderFunctions() {
    arrays();
    maps();
  }

  private void arrays() {
    define(
            "transform(array, (element[, index]) -> value)",
            "What the lambda gives for each element.")
        .takes(ARRAY, LAMBDA)
        .binds(HigherOrderFunctions::transform);
    define(
            "filter(array, (element[, index]) -> condition)",
            "The elements for which the condition holds.")
        .takes(ARRAY, LAMBDA)
        .binds(HigherOrderFunctions::filter);
    quantifier("exists", "some element", true);
    quantifier("forall", "every element", false);
    define(
            "zip_with(a, b, (x, y) -> value)",
            "What the lambda gives for the elements at each place. The shorter array is filled up"
                + " with NULL.")
        .takes(ARRAY, ARRAY, LAMBDA)
        .binds(HigherOrderFunctions::zipWith);
    define(
            "aggregate(array, start, (state, element) -> state[, state -> result])",
            "The elements folded into one value, from the left.")
        .alias("reduce")
        .takes(ARRAY, ANY, LAMBDA)
        .optional(LAMBDA)
        .nullable()
        .binds(HigherOrderFunctions::aggregate);
    define(
            "array_sort(array[, (a, b) -> order])",
            "The array in order, with NULL last; or in the order of a lambda that gives -1, 0 or"
                + " 1.")
        .takes(ARRAY)
        .optional(LAMBDA)
        .binds(HigherOrderFunctions::sort);
  }

  private void maps() {
    define("transform_keys(map, (key, value) -> key)", "The map with other keys.")
        .takes(MAP, LAMBDA)
        .binds(HigherOrderFunctions::transformKeys);
    define("transform_values(map, (key, value) -> value)", "The map with other values.")
        .takes(MAP, LAMBDA)
        .binds(HigherOrderFunctions::transformValues);
    define(
            "map_filter(map, (key, value) -> condition)",
            "The entries for which the condition holds.")
        .takes(MAP, LAMBDA)
        .binds(HigherOrderFunctions::mapFilter);
    define(
            "map_zip_with(a, b, (key, x, y) -> value)",
            "A map of the keys of both, with what the lambda gives for their values.")
        .takes(MAP, MAP, LAMBDA)
        .binds(HigherOrderFunctions::zipMaps);
  }

  private void quantifier(String name, String which, boolean decisive) {
    define(name + "(array, element -> condition)", "Whether the condition holds for " + which + ".")
        .takes(ARRAY, LAMBDA)
        .binds(
            call -> {
              condition(call, lambda(call, 1, element(call)));
              ElementWise.Result result = (_, truths) -> decide(truths, decisive);
              return call.kernel(
                  Atomic.BOOLEAN, new ElementWise(HigherOrderFunctions::indexed, result));
            });
  }

  private static @Nullable Boolean decide(List<@Nullable Object> truths, boolean decisive) {
    if (truths.contains(decisive)) {
      return decisive;
    }
    return ArrayFunctions.hasNull(truths) ? null : !decisive;
  }

  private static Struct.Field parameter(SqlType type, boolean nullable) {
    return new Struct.Field("", type, nullable);
  }

  private static Struct.Field element(Call call) {
    return parameter(call.arrayType(0).element(), call.arrayType(0).containsNull());
  }

  /** Resolves a lambda. Any other expression counts as one that ignores its parameters. */
  private static Lambda lambda(Call call, int index, Struct.Field... parameters) {
    Lambda lambda =
        switch (call.given(index)) {
          case Argument.OpenLambda open when open.arity() == parameters.length ->
              open.bind(List.of(parameters));
          case Argument.OpenLambda open ->
              throw QueryException.analysis(
                  "INVALID_LAMBDA_FUNCTION_CALL.NUM_ARGS_MISMATCH",
                  "`"
                      + call.name()
                      + "` gives its lambda "
                      + parameters.length
                      + " arguments, not "
                      + open.arity()
                      + ".");
          case Lambda bound -> bound;
          case Expr body -> new Lambda(Attribute.freshFor(new Struct(List.of(parameters))), body);
        };
    call.set(index, lambda);
    return lambda;
  }

  private static Lambda indexedLambda(Call call) {
    boolean takesIndex = call.given(1) instanceof Argument.OpenLambda open && open.arity() == 2;
    return takesIndex ? lambda(call, 1, element(call), INDEX) : lambda(call, 1, element(call));
  }

  private static Lambda entryLambda(Call call) {
    List<Struct.Field> entry = MapFunctions.entryType(call.mapType(0)).fields();
    return lambda(call, 1, entry.getFirst(), entry.getLast());
  }

  private static void condition(Call call, Lambda lambda) {
    if (lambda.type() != Atomic.BOOLEAN && lambda.type() != Atomic.NULL) {
      throw call.unexpectedType(1, "a lambda that gives BOOLEAN");
    }
  }

  private static boolean eitherNullable(Call call) {
    return call.argument(0).nullable() || call.argument(1).nullable();
  }

  private static Expr overElements(Call call, SqlType type, ElementWise.Result result) {
    return call.nullable(call.argument(0).nullable())
        .kernel(type, new ElementWise(HigherOrderFunctions::indexed, result));
  }

  private static Expr overEntries(Call call, SqlType type, ElementWise.Result result) {
    return call.nullable(call.argument(0).nullable())
        .kernel(type, new ElementWise(args -> MapFunctions.entries(args.map(0)), result));
  }

  private static List<@Nullable Object> tuple(@Nullable Object... values) {
    return Arrays.asList(values);
  }

  private static List<List<@Nullable Object>> indexed(Args args) {
    List<?> elements = args.list(0);
    return IntStream.range(0, elements.size())
        .mapToObj(i -> tuple(elements.get(i), (long) i))
        .toList();
  }

  private static List<List<@Nullable Object>> zipped(Args args) {
    List<?> left = args.list(0);
    List<?> right = args.list(1);
    return IntStream.range(0, Math.max(left.size(), right.size()))
        .mapToObj(i -> tuple(ArrayFunctions.orNull(left, i), ArrayFunctions.orNull(right, i)))
        .toList();
  }

  private static List<List<@Nullable Object>> passing(
      List<List<@Nullable Object>> inputs, List<@Nullable Object> truths) {
    return IntStream.range(0, inputs.size())
        .filter(i -> Boolean.TRUE.equals(truths.get(i)))
        .mapToObj(inputs::get)
        .toList();
  }

  private static List<?> column(List<List<@Nullable Object>> tuples, int place) {
    return tuples.stream().map(tuple -> tuple.get(place)).toList();
  }

  private static MapValue mapOf(List<?> keys, List<?> values) {
    return new MapBuilder().putAll(keys, values).build();
  }

  private static Expr zipMaps(Call call) {
    SqlType key = Widening.of(call.mapType(0).key(), call.mapType(1).key());
    if (key == null) {
      throw call.mismatch("MAP_ZIP_WITH_DIFF_TYPES", "the maps' keys have no common type");
    }
    for (int i = 0; i < 2; i++) {
      call.cast(i, new MapOf(key, call.mapType(i).value(), call.mapType(i).valueContainsNull()));
    }
    Lambda lambda =
        lambda(
            call,
            2,
            parameter(key, false),
            parameter(call.mapType(0).value(), true),
            parameter(call.mapType(1).value(), true));
    return call.nullable(eitherNullable(call))
        .kernel(
            new MapOf(key, lambda.type(), lambda.nullable()),
            new ElementWise(
                HigherOrderFunctions::joined,
                (inputs, outputs) -> mapOf(column(inputs, 0), outputs)));
  }

  private static List<List<@Nullable Object>> joined(Args args) {
    Map<@Nullable Object, List<@Nullable Object>> byKey = new LinkedHashMap<>();
    for (int side = 0; side < 2; side++) {
      for (List<@Nullable Object> entry : MapFunctions.entries(args.map(side))) {
        byKey
            .computeIfAbsent(Values.key(entry.getFirst()), _ -> tuple(entry.getFirst(), null, null))
            .set(side + 1, entry.getLast());
      }
    }
    return List.copyOf(byKey.values());
  }

  private static Call withImplied(Call call, String lambda) {
    return call.written(
        (arguments, style) ->
            Notation.call(call.name()).write(Trees.concat(arguments, List.of(lambda)), style));
  }

  private static Expr aggregate(Call call) {
    Struct.Field state = parameter(call.type(1), true);
    if (!Types.sameShape(lambda(call, 2, state, element(call)).type(), state.type())) {
      throw call.unexpectedType(2, "a lambda that gives " + state.type().sqlName());
    }
    SqlType type =
        call.size() > 3 ? lambda(call, 3, state).type() : withImplied(call, IDENTITY).type(1);
    return call.kernel(type, HigherOrderFunctions::compileAggregate);
  }

  private static Evaluator compileAggregate(Apply call, ExprCompiler compiler) {
    List<Evaluator> values = compiler.compileAll(call.arguments().subList(0, 2));
    LambdaRunner merge = LambdaRunner.of(call.argument(2), compiler);
    LambdaRunner finish =
        call.arguments().size() > 3 ? LambdaRunner.of(call.argument(3), compiler) : null;
    return batch -> {
      Vector arrays = values.getFirst().evaluate(batch);
      Vector starts = values.getLast().evaluate(batch);
      return forEachArray(
          arrays,
          call.type(),
          (elements, row) -> {
            Object state = starts.get(row);
            for (Object element : elements) {
              state = merge.applyOnce(batch, row, state, element);
            }
            return finish == null ? state : finish.applyOnce(batch, row, state);
          });
    };
  }

  private static Expr sort(Call call) {
    if (call.size() == 1) {
      return withImplied(call.requireOrderable(call.type(0)), NULLS_LAST)
          .rows(
              call.type(0),
              args -> args.list(0).stream().sorted(Comparator.nullsLast(Values::compare)).toList());
    }
    if (lambda(call, 1, element(call), element(call)).type() != Atomic.INT) {
      throw call.mismatch("UNEXPECTED_RETURN_TYPE", "the lambda must give INT");
    }
    return call.nullable(call.argument(0).nullable())
        .kernel(
            call.type(0),
            (apply, compiler) -> {
              Evaluator arrays = compiler.compile(apply.argument(0));
              LambdaRunner comparator = LambdaRunner.of(apply.argument(1), compiler);
              return batch ->
                  forEachArray(
                      arrays.evaluate(batch),
                      apply.type(),
                      (elements, row) ->
                          elements.stream()
                              .sorted((a, b) -> order(comparator.applyOnce(batch, row, a, b)))
                              .toList());
            });
  }

  private static int order(@Nullable Object given) {
    if (given == null) {
      throw QueryException.Kind.EXECUTION.error(
          "COMPARATOR_RETURNS_NULL",
          "The lambda must give a negative number, zero or a positive number, but gave NULL.");
    }
    return Long.signum((Long) given);
  }

  private static Vector forEachArray(
      Vector arrays, SqlType type, BiFunction<List<?>, Integer, @Nullable Object> body) {
    var results = new VectorBuilder(type, arrays.size());
    for (int row = 0; row < arrays.size(); row++) {
      results.add(arrays.get(row) instanceof List<?> elements ? body.apply(elements, row) : null);
    }
    return results.build();
  }

  private static Expr transform(Call call) {
    Lambda lambda = indexedLambda(call);
    return overElements(
        call, new ArrayOf(lambda.type(), lambda.nullable()), (_, outputs) -> outputs);
  }

  private static Expr filter(Call call) {
    condition(call, indexedLambda(call));
    return overElements(
        call, call.type(0), (inputs, outputs) -> column(passing(inputs, outputs), 0));
  }

  private static Expr zipWith(Call call) {
    Lambda lambda =
        lambda(
            call,
            2,
            parameter(call.arrayType(0).element(), true),
            parameter(call.arrayType(1).element(), true));
    return call.nullable(eitherNullable(call))
        .kernel(
            new ArrayOf(lambda.type(), lambda.nullable()),
            new ElementWise(HigherOrderFunctions::zipped, (_, outputs) -> outputs));
  }

  private static Expr transformKeys(Call call) {
    MapOf type =
        MapFunctions.mapType(
            call,
            entryLambda(call).type(),
            call.mapType(0).value(),
            call.mapType(0).valueContainsNull());
    return overEntries(call, type, (inputs, outputs) -> mapOf(outputs, column(inputs, 1)));
  }

  private static Expr transformValues(Call call) {
    Lambda lambda = entryLambda(call);
    return overEntries(
        call,
        new MapOf(call.mapType(0).key(), lambda.type(), lambda.nullable()),
        (inputs, outputs) -> mapOf(column(inputs, 0), outputs));
  }

  private static Expr mapFilter(Call call) {
    condition(call, entryLambda(call));
    return overEntries(
        call,
        call.type(0),
        (inputs, outputs) ->
            mapOf(column(passing(inputs, outputs), 0), column(passing(inputs, outputs), 1)));
  }
}
