package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Notation;
import dev.kindling.engine.sql.type.SqlType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One function: its names, what it takes, and what it does. The method that says what it does comes
 * last.
 *
 * <p>Unless it says otherwise, its result may be null if an argument may, and a call is written
 * with the name by which it was made.
 */
final class Definition {
  private final String signature;
  private final String description;
  private final List<String> names = new ArrayList<>();
  private final List<Param> parameters = new ArrayList<>();
  private final Map<Integer, Expr> defaults = new HashMap<>();
  private int required;
  private boolean repeats;
  private boolean aggregate;
  private boolean ordered;
  private boolean skipsNullsOnRequest;
  private @Nullable Boolean nullable;
  private @Nullable Notation notation;
  private @Nullable Function<Call, Expr> binder;

  Definition(String signature, String description) {
    this.signature = signature;
    this.description = description;
    names.add(signature.substring(0, signature.indexOf('(')));
  }

  Definition alias(String... others) {
    names.addAll(List.of(others));
    return this;
  }

  Definition takes(Param... types) {
    parameters.addAll(List.of(types));
    required = parameters.size();
    return this;
  }

  Definition optional(Param... types) {
    parameters.addAll(List.of(types));
    return this;
  }

  Definition optional(Param type, Expr whenAbsent) {
    defaults.put(parameters.size(), whenAbsent);
    return optional(type);
  }

  /** Any number of further arguments. */
  Definition repeating(Param type) {
    repeats = true;
    return optional(type);
  }

  /** Allows DISTINCT. */
  Definition aggregate() {
    aggregate = true;
    return nullable();
  }

  /** Allows WITHIN GROUP. */
  Definition ordered() {
    ordered = true;
    return this;
  }

  /** Allows IGNORE NULLS. */
  Definition mayIgnoreNulls() {
    skipsNullsOnRequest = true;
    return this;
  }

  Definition nullable() {
    nullable = true;
    return this;
  }

  Definition neverNull() {
    nullable = false;
    return this;
  }

  Definition shownAs(String name) {
    return written(Notation.call(name));
  }

  Definition written(Notation how) {
    notation = how;
    return this;
  }

  /** Makes each call's expression, once its arguments have the types that it takes. */
  void binds(Function<Call, Expr> how) {
    binder = how;
  }

  /** Computes row by row. A null argument gives null. */
  void rows(SqlType type, RowFunction body) {
    binds(call -> call.rows(type, body));
  }

  /** Likewise, with the type of its first argument. */
  void rows(RowFunction body) {
    binds(call -> call.rows(call.type(0), body));
  }

  /** Computes row by row, also where arguments are null. */
  void rowsWithNulls(SqlType type, RowFunction body) {
    binds(call -> call.rowsWithNulls(type, body));
  }

  void longs(SqlType type, LongUnaryOperator body) {
    binds(call -> call.longs(type, body));
  }

  void longs(SqlType type, LongBinaryOperator body) {
    binds(call -> call.longs(type, body));
  }

  /** Is another function, but gives null where that one fails. */
  void tries(String other) {
    binds(
        call ->
            call.attempt((Apply) call.functions().bind(new Invocation(other, call.arguments()))));
  }

  boolean isAggregate() {
    return aggregate;
  }

  String signature() {
    return signature;
  }

  String description() {
    return description;
  }

  /** Its own name comes first. */
  List<String> names() {
    return names;
  }

  Expr bind(Call call) {
    checkSyntax(call);
    checkCount(call);
    while (defaults.containsKey(call.size())) {
      call.add(defaults.get(call.size()));
    }
    for (int i = 0; i < call.size(); i++) {
      call.coerce(i, parameters.get(Math.min(i, parameters.size() - 1)));
    }
    if (nullable != null) {
      call.nullable(nullable);
    }
    if (notation != null) {
      call.written(notation);
    }
    return Objects.requireNonNull(binder).apply(call);
  }

  private void checkCount(Call call) {
    if (call.size() < required || (call.size() > parameters.size() && !repeats)) {
      throw call.wrongCount();
    }
  }

  private void checkSyntax(Call call) {
    Invocation invocation = call.invocation();
    refuseIf(invocation.distinct() && !aggregate, call, "DISTINCT");
    refuseIf(invocation.ignoreNulls() && !skipsNullsOnRequest, call, "IGNORE NULLS");
    refuseIf(!invocation.withinGroup().isEmpty() && !ordered, call, "WITHIN GROUP");
  }

  private static void refuseIf(boolean refused, Call call, String syntax) {
    if (refused) {
      throw QueryException.analysis(
          "INVALID_SQL_SYNTAX.FUNCTION_WITH_UNSUPPORTED_SYNTAX",
          "The function `" + call.name() + "` does not take " + syntax + ".");
    }
  }
}
