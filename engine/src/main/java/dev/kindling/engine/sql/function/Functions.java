package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.settings.SqlSettings;
import dev.kindling.engine.sql.type.SqlType;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Makes typed expressions, under one session's settings. All methods throw {@link QueryException}.
 *
 * <p>Operators are functions with these names, which are also those of their {@link Operation}s,
 * since the optimizer and the planner look for them:
 *
 * <ul>
 *   <li>{@code + - * / % div & | ^ ~ << >> >>> negative positive}; {@code ||} is {@code concat}
 *   <li>{@code = <=> < <= > >=}; {@code and} and {@code or} of two; {@code not isnull isnotnull}.
 *       {@code !=} binds to {@code not(=)}
 *   <li>{@code in(value, candidates…)}, {@code between(value, low, high)}, {@code like} and {@code
 *       ilike(value, pattern[, escape])}, {@code rlike}
 *   <li>{@code when(condition, value, …[, otherwise])}, {@code if}, {@code coalesce}. These, {@code
 *       and} and {@code or} compute later arguments only where needed
 *   <li>{@code cast} and {@code try_cast}, however they came about; {@code getfield}, whose variant
 *       is the field's place
 *   <li>{@code extract(field, source)}, {@code timestampadd(unit, n, t)} and {@code
 *       timestampdiff(unit, a, b)}, with a string literal first
 *   <li>{@code withfield(struct, path, value)} and {@code dropfield(struct, path)}, for the API
 * </ul>
 */
public interface Functions {
  /** Who asks for a cast. */
  enum CastMode {
    /** Coercion. It does not show in column names. */
    IMPLICIT,
    EXPLICIT,
    TRY,
    /** INSERT, under ANSI store assignment. */
    STORE
  }

  static Functions under(SqlSettings settings) {
    return new Library(settings);
  }

  /** Gives any {@link Expr}: a {@link Ranking} still lacks its window, an aggregate its filter. */
  Expr bind(Invocation invocation);

  /** The names of all that {@link #bind} knows, in lower case. It is not on a query's way. */
  Set<String> names();

  boolean has(String name);

  boolean isAggregate(String name);

  /** An implicit cast to the value's own type is the value itself. */
  Expr cast(Expr value, SqlType type, CastMode mode);

  /** The type to which those of a UNION's column, or of a VALUES list, are all widened. */
  Optional<SqlType> widest(List<SqlType> types);

  /** {@code base.key} or {@code base[key]}: of a struct, an array of structs, an array or a map. */
  Expr extract(Expr base, Expr key);

  /**
   * A literal written as a type and a string: DATE, TIMESTAMP, TIMESTAMP_LTZ, TIMESTAMP_NTZ or X;
   * or INTERVAL with a text such as {@code 1 day 2 hours}, whose units decide its type.
   */
  Literal typedLiteral(String type, String text);

  default Expr call(String name, Expr... arguments) {
    return bind(new Invocation(name, List.of(arguments)));
  }

  default Expr coerce(Expr value, SqlType type) {
    return cast(value, type, CastMode.IMPLICIT);
  }

  /** TRUE if there are none. */
  default Expr and(List<Expr> conditions) {
    return conditions.stream()
        .reduce((left, right) -> call("and", left, right))
        .orElse(Literal.TRUE);
  }
}
