package dev.kindling.engine.sql.function;

import static dev.kindling.engine.sql.function.Param.ANY;
import static dev.kindling.engine.sql.function.Param.ARRAY;
import static dev.kindling.engine.sql.function.Param.INT;
import static dev.kindling.engine.sql.function.Param.MAP;

import dev.kindling.engine.sql.plan.EvalContext;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.GeneratorCall;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.MapValue;
import dev.kindling.engine.sql.vector.VectorBuilder;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Functions that give any number of rows. */
final class GeneratorFunctions extends Family {
  private static final String OUTER = "_outer";

  GeneratorFunctions() {
    withOuter(
        "explode",
        "(collection)",
        "A row for each element of an array, or each entry of a map.",
        ARRAY.or(MAP),
        call -> explode(call, false));
    withOuter(
        "posexplode",
        "(collection)",
        "As `explode`, with each one's place from 0.",
        ARRAY.or(MAP),
        call -> explode(call, true));
    withOuter(
        "inline",
        "(structs)",
        "A row for each struct in an array.",
        ARRAY,
        GeneratorFunctions::inline);
    define("stack(rows, value, ...)", "The values, dealt out into so many rows.")
        .takes(INT.only(), ANY)
        .repeating(ANY)
        .binds(GeneratorFunctions::stack);
  }

  private void withOuter(
      String name,
      String parameters,
      String description,
      Param parameter,
      Function<Call, Expr> binder) {
    define(name + parameters, description).takes(parameter.only()).binds(binder);
    define(
            name + OUTER + parameters,
            "As `" + name + "`, but a row of NULLs where that gives none.")
        .takes(parameter.only())
        .binds(binder);
  }

  /** A generator that makes each input row's rows on their own. */
  static GeneratorCall generating(
      Call call, Struct type, Function<Args, List<? extends List<?>>> rows) {
    boolean outer = call.name().endsWith(OUTER);
    GeneratorCall.Generator generator =
        (arguments, sourceRows) -> {
          var args = new Args(EvalContext.onDriver(Instant.EPOCH), ZoneOffset.UTC);
          args.read(arguments);
          List<VectorBuilder> columns =
              type.types().stream()
                  .map(column -> new VectorBuilder(column, arguments.size()))
                  .toList();
          int count = 0;
          for (int row = 0; row < arguments.size(); row++) {
            for (List<?> values : rows.apply(args.at(row))) {
              for (int column = 0; column < columns.size(); column++) {
                columns.get(column).add(ArrayFunctions.orNull(values, column));
              }
              sourceRows.accept(row);
              count++;
            }
          }
          return Batch.of(count, columns.stream().map(VectorBuilder::build).toList());
        };
    List<Struct.Field> fields =
        type.fields().stream()
            .map(field -> new Struct.Field(field.name(), field.type(), outer || field.nullable()))
            .toList();
    return new GeneratorCall(
        call.name().replace(OUTER, ""), generator, call.arguments(), outer, new Struct(fields));
  }

  private static Expr explode(Call call, boolean numbered) {
    List<Struct.Field> fields =
        call.type(0) instanceof ArrayOf(SqlType element, boolean containsNull)
            ? List.of(new Struct.Field("col", element, containsNull))
            : MapFunctions.entryType(call.mapType(0)).fields();
    if (!numbered) {
      return generating(call, new Struct(fields), GeneratorFunctions::members);
    }
    return generating(
        call,
        new Struct(Trees.concat(List.of(new Struct.Field("pos", Atomic.INT, false)), fields)),
        args -> {
          List<? extends List<?>> members = members(args);
          return IntStream.range(0, members.size())
              .mapToObj(place -> Trees.<Object>concat(List.of((long) place), members.get(place)))
              .toList();
        });
  }

  private static List<? extends List<?>> members(Args args) {
    return switch (args.orNull(0)) {
      case MapValue map -> MapFunctions.entries(map);
      case List<?> elements -> elements.stream().map(Collections::singletonList).toList();
      case null, default -> List.of();
    };
  }

  private static Expr inline(Call call) {
    if (!(call.type(0) instanceof ArrayOf(Struct struct, boolean containsNull))) {
      throw call.unexpectedType(0, "an array of structs");
    }
    return generating(
        call,
        containsNull ? struct.asNullable() : struct,
        args ->
            args.isNull(0)
                ? List.of()
                : args.list(0).stream()
                    .<List<?>>map(element -> element instanceof List<?> fields ? fields : List.of())
                    .toList());
  }

  private static Expr stack(Call call) {
    if (!(call.constant(0) instanceof Long rows) || rows < 1) {
      throw call.mismatch("VALUE_OUT_OF_RANGE", "the number of rows must be positive");
    }
    int width = Math.ceilDiv(call.size() - 1, rows.intValue());
    List<Struct.Field> fields = new ArrayList<>();
    for (int column = 0; column < width; column++) {
      int own = column;
      IntPredicate inColumn = place -> place > 0 && (place - 1) % width == own;
      if (IntStream.range(0, call.size())
              .filter(inColumn)
              .mapToObj(place -> call.type(place).asNullable())
              .filter(type -> type != Atomic.NULL)
              .distinct()
              .count()
          > 1) {
        throw call.mismatch(
            "STACK_COLUMN_DIFF_TYPES", "the values of column " + column + " differ in type");
      }
      fields.add(
          new Struct.Field("col" + column, call.unify(inColumn, "STACK_COLUMN_DIFF_TYPES"), true));
    }
    return generating(
        call,
        new Struct(fields),
        args -> {
          List<?> values = args.from(1);
          return IntStream.range(0, rows.intValue())
              .mapToObj(row -> values.subList(Math.min(row * width, values.size()), values.size()))
              .toList();
        });
  }
}
