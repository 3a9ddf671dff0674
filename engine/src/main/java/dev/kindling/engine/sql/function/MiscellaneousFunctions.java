package dev.kindling.engine.sql.function;

import static dev.kindling.engine.sql.function.Param.ANY;
import static dev.kindling.engine.sql.function.Param.BOOLEAN;
import static dev.kindling.engine.sql.function.Param.STRING;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprText;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Operation;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.SqlType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Casts by name, checks, and facts about the session. */
final class MiscellaneousFunctions extends Family {
  private static final List<SqlType> NAMED_TYPES =
      List.of(
          Atomic.BOOLEAN,
          Atomic.BYTE,
          Atomic.SHORT,
          Atomic.INT,
          Atomic.LONG,
          Atomic.FLOAT,
          Atomic.DOUBLE,
          new Decimal(10, 0),
          Atomic.STRING,
          Atomic.BINARY,
          Atomic.DATE,
          Atomic.TIMESTAMP);

  MiscellaneousFunctions() {
    types();
    checks();
    session();
  }

  private void types() {
    for (SqlType type : NAMED_TYPES) {
      String name = type instanceof Decimal ? "decimal" : type.simpleName();
      define(name + "(value)", "The value cast to " + type.sqlName() + ".")
          .takes(ANY)
          .binds(
              call ->
                  new Cast(type, Functions.CastMode.IMPLICIT, call.zone()).of(call.argument(0)));
    }
    define("typeof(value)", "The name of its type.")
        .takes(ANY)
        .neverNull()
        .binds(call -> call.expands(given -> Literal.of(given.getFirst().type().simpleName())));
  }

  private void checks() {
    define("raise_error(message)", "Fails the query.")
        .written(
            (arguments, _) ->
                "raise_error(USER_RAISED_EXCEPTION, map(errorMessage, "
                    + arguments.getFirst()
                    + "))")
        .takes(STRING)
        .nullable()
        .binds(MiscellaneousFunctions::raiseError);
    define("assert_true(condition[, message])", "Fails the query unless the condition holds.")
        .takes(BOOLEAN)
        .optional(STRING)
        .nullable()
        .binds(MiscellaneousFunctions::assertTrue);
  }

  private void session() {
    define("current_catalog()", "The catalog, of which there is one.")
        .rows(Atomic.STRING, _ -> "spark_catalog");
    define("current_schema()", "The database, of which there is one.")
        .alias("current_database")
        .shownAs("current_schema")
        .rows(Atomic.STRING, _ -> "default");
    define("current_user()", "The name of the user.")
        .alias("user", "session_user")
        .rows(Atomic.STRING, _ -> System.getProperty("user.name"));
  }

  private static QueryException raised(@Nullable Object message) {
    return QueryException.runtime("USER_RAISED_EXCEPTION", String.valueOf(message));
  }

  private static Expr raiseError(Call call) {
    return call.with(Operation.Trait.NEVER_FOLDED)
        .rowsWithNulls(
            Atomic.NULL,
            args -> {
              throw raised(args.orNull(0));
            });
  }

  private static Expr assertTrue(Call call) {
    if (call.size() == 1) {
      call.add(
          Literal.of("'" + ExprText.columnName(call.argument(0), call.zone()) + "' is not true!"));
    }
    return call.with(Operation.Trait.NEVER_FOLDED)
        .rowsWithNulls(
            Atomic.NULL,
            args -> {
              if (args.isNull(0) || !args.truth(0)) {
                throw raised(args.orNull(1));
              }
              return null;
            });
  }
}
