package dev.kindling.engine.sql.function;

import static dev.kindling.engine.sql.function.Param.ANY;
import static dev.kindling.engine.sql.function.Param.STRING;
import static dev.kindling.engine.sql.function.Param.STRUCT;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.Notation;
import dev.kindling.engine.sql.plan.OuterReference;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.Identifiers;
import dev.kindling.engine.sql.type.Struct;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Makes and changes structs. */
final class StructFunctions extends Family {
  StructFunctions() {
    define("struct(value, ...)", "A struct whose fields are named after its arguments.")
        .repeating(ANY)
        .neverNull()
        .binds(StructFunctions::struct);
    define("named_struct(name, value, ...)", "A struct with fields of these names.")
        .repeating(ANY)
        .neverNull()
        .binds(StructFunctions::namedStruct);
    define(
            "withfield(struct, path, value)",
            "The struct with a field added or replaced: `Column.withField`.")
        .takes(STRUCT, STRING, ANY)
        .binds(StructFunctions::withField);
    define("dropfield(struct, path)", "The struct without a field: `Column.dropFields`.")
        .takes(STRUCT, STRING)
        .binds(StructFunctions::dropField);
  }

  /** The name of a column or of an extracted field. */
  static String nameOf(Expr value, String otherwise) {
    return switch (value) {
      case Named column -> column.name();
      case OuterReference outer -> outer.column().name();
      case Apply call when call.is("getfield") || call.is("getfields") ->
          call.operation().notation().write(List.of(""), Notation.Style.COLUMN_NAME).substring(1);
      default -> otherwise;
    };
  }

  private static Expr struct(Call call) {
    List<Struct.Field> fields = new ArrayList<>();
    List<String> suffixes = new ArrayList<>();
    for (int i = 0; i < call.size(); i++) {
      Expr value = call.argument(i);
      fields.add(new Struct.Field(nameOf(value, "col" + (i + 1)), value.type(), value.nullable()));
      boolean renamed =
          value instanceof Alias alias
              && !(alias.definition() instanceof Apply made
                  && nameOf(made, "").equals(alias.name()));
      suffixes.add(renamed ? " AS " + Identifiers.quoteIfNeeded(fields.getLast().name()) : "");
      call.set(i, value instanceof Alias alias ? alias.definition() : value);
    }
    call.written(
        (arguments, style) ->
            Notation.call("struct")
                .write(
                    IntStream.range(0, arguments.size())
                        .mapToObj(i -> arguments.get(i) + suffixes.get(i))
                        .toList(),
                    style));
    return call.rowsWithNulls(new Struct(fields), args -> args.from(0));
  }

  private static Expr namedStruct(Call call) {
    if (call.size() % 2 != 0) {
      throw call.wrongCount();
    }
    List<Struct.Field> fields = new ArrayList<>();
    for (int i = 0; i < call.size(); i += 2) {
      if (call.type(i) != Atomic.STRING || !call.argument(i).isConstant()) {
        throw call.mismatch(
            "CREATE_NAMED_STRUCT_WITHOUT_FOLDABLE_STRING", "each name must be a constant string");
      }
      fields.add(
          new Struct.Field(
              (String) call.requiredConstant(i),
              call.type(i + 1),
              call.argument(i + 1).nullable()));
    }
    return call.rowsWithNulls(
        new Struct(fields),
        args ->
            IntStream.range(0, fields.size())
                .mapToObj(field -> args.orNull(2 * field + 1))
                .toList());
  }

  /** Names between dots, which may be in backticks. */
  private static List<String> path(Call call) {
    String[] names =
        ((String) call.requiredConstant(1)).split("\\.(?=(?:[^`]*`[^`]*`)*[^`]*$)", -1);
    return Arrays.stream(names)
        .map(name -> StringUtils.unwrap(name, '`').replace("``", "`"))
        .toList();
  }

  private static Expr withField(Call call) {
    List<String> path = path(call);
    return call.written(
            (arguments, _) -> "update_fields(%1$s, WithField(%3$s))".formatted(arguments.toArray()))
        .expands(
            given ->
                new StructUpdate(call.functions(), given.getLast()).apply(given.getFirst(), path));
  }

  private static Expr dropField(Call call) {
    List<String> path = path(call);
    return call.written(
            (arguments, _) -> "update_fields(" + arguments.getFirst() + ", dropfield())")
        .expands(given -> new StructUpdate(call.functions(), null).apply(given.getFirst(), path));
  }

  /** Sets a nested field to a value, or without one drops it. */
  private record StructUpdate(Library functions, @Nullable Expr value) {
    Expr apply(Expr struct, List<String> path) {
      if (!(struct.type() instanceof Struct type)) {
        throw QueryException.analysis(
            "DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE",
            "Only a struct has fields, but this is " + struct.type().sqlName() + ".");
      }
      String name = path.getFirst();
      Expr changed =
          path.size() == 1
              ? value
              : apply(functions.extract(struct, Literal.of(name)), path.subList(1, path.size()));
      List<Expr> fields = new ArrayList<>();
      for (String other : type.names()) {
        if (!functions.sameName(other, name)) {
          fields.add(Alias.fresh(functions.extract(struct, Literal.of(other)), other));
        } else if (changed != null) {
          fields.add(Alias.fresh(changed, name));
        }
      }
      if (changed != null
          && type.names().stream().noneMatch(other -> functions.sameName(other, name))) {
        fields.add(Alias.fresh(changed, name));
      }
      return rebuilt(struct, fields);
    }

    private Expr rebuilt(Expr original, List<Expr> fields) {

      if (fields.isEmpty()) {
        throw QueryException.analysis(
            "DATATYPE_MISMATCH.CANNOT_DROP_ALL_FIELDS", "A struct must keep at least one field.");
      }
      Expr struct = functions.bind(new Invocation("struct", fields));
      return original.nullable()
          ? functions.call("when", functions.call("isnotnull", original), struct)
          : struct;
    }
  }
}
