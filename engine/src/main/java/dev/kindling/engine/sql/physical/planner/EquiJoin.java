package dev.kindling.engine.sql.physical.planner;

import dev.kindling.engine.sql.function.Functions;
import dev.kindling.engine.sql.operator.JoinKey;
import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Conditions;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Join;
import dev.kindling.engine.sql.plan.JoinType;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.engine.sql.vector.LongVector;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A join's condition, taken apart into equalities between the sides, and the rest. */
record EquiJoin(List<JoinKey> keys, List<Expr> rest) {
  static EquiJoin of(Join join) {
    var parts = new EquiJoin(new ArrayList<>(), new ArrayList<>());
    for (Expr conjunct : Conditions.conjuncts(join.condition())) {
      keyOf(conjunct, join).ifPresentOrElse(parts.keys::add, () -> parts.rest.add(conjunct));
    }
    return parts;
  }

  /**
   * As on Spark, a key whose nulls match is two: its value or a stand-in, and whether it is null.
   */
  EquiJoin withNullsSpelledOut(Functions functions) {
    List<JoinKey> plain = new ArrayList<>();
    for (JoinKey key : keys) {
      Optional<Literal> standIn = key.nullSafe() ? zeroOf(key.left().type()) : Optional.empty();
      if (standIn.isEmpty()) {
        plain.add(key);
      } else {
        plain.add(
            new JoinKey(
                functions.call("coalesce", key.left(), standIn.get()),
                functions.call("coalesce", key.right(), standIn.get()),
                false));
        plain.add(
            new JoinKey(
                functions.call("isnull", key.left()),
                functions.call("isnull", key.right()),
                false));
      }
    }
    return new EquiJoin(plain, rest);
  }

  private static Optional<Literal> zeroOf(SqlType type) {
    Object zero =
        switch (type.storage()) {
          case LONGS -> new LongVector(type, new long[1], null).get(0);
          case DOUBLES -> 0.0;
          case OBJECTS -> type == Atomic.STRING ? "" : null;
        };
    return Optional.ofNullable(zero).map(value -> new Literal(value, type));
  }

  /** The one column of a NOT IN. */
  static Optional<JoinKey> nullAwareKey(Join join) {
    List<Expr> either = Conditions.disjuncts(join.condition());
    boolean notIn =
        join.type() == JoinType.ANTI
            && either.size() == 2
            && either.getLast() instanceof Apply test
            && test.is("isnull")
            && test.argument(0).equals(either.getFirst());
    return notIn ? keyOf(either.getFirst(), join).filter(key -> !key.nullSafe()) : Optional.empty();
  }

  private static Optional<JoinKey> keyOf(Expr conjunct, Join join) {
    if (!(conjunct instanceof Apply call
        && (call.is("=") || call.is("<=>"))
        && call.isDeterministic())) {
      return Optional.empty();
    }
    Expr first = call.argument(0);
    Expr second = call.argument(1);
    return Stream.of(
            new JoinKey(first, second, call.is("<=>")), new JoinKey(second, first, call.is("<=>")))
        .filter(key -> reads(key.left(), join.left()) && reads(key.right(), join.right()))
        .filter(key -> hashAlike(key.left().type(), key.right().type()))
        .findFirst();
  }

  private static boolean reads(Expr key, Plan side) {
    Set<Attribute> columns = key.references();
    return !columns.isEmpty() && side.output().containsAll(columns);
  }

  private static boolean hashAlike(SqlType left, SqlType right) {
    if (left instanceof Struct first && right instanceof Struct second) {
      return IntStream.range(0, first.fields().size())
          .allMatch(i -> hashAlike(first.types().get(i), second.types().get(i)));
    }
    if (left instanceof ArrayOf first && right instanceof ArrayOf second) {
      return hashAlike(first.element(), second.element());
    }
    return left.equals(right);
  }
}
