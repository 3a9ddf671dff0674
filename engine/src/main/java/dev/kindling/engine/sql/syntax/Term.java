package dev.kindling.engine.sql.syntax;

import dev.kindling.engine.sql.error.Origin;
import dev.kindling.engine.sql.function.Invocation;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Subquery;
import dev.kindling.engine.sql.type.SqlType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression as it was written. */
public sealed interface Term {
  /** The function in {@code (a, b)}: a {@code named_struct} that VALUES and IN take apart. */
  String ROW = "(row)";

  /** Its place in a query's text, if it has one. */
  default @Nullable Origin origin() {
    return null;
  }

  static Call call(String function, Term... arguments) {
    return new Call(function, List.of(arguments), Modifiers.NONE, null);
  }

  static Term text(String value) {
    return new Resolved(Literal.of(value));
  }

  /** What needs no looking up: a literal, or a column that the input is known to have. */
  record Resolved(Expr expr) implements Term {}

  /** Such as {@code DATE '2025-01-05'}. */
  record TypedLiteral(String type, String text, @Nullable Origin origin) implements Term {}

  /** A column, perhaps after its table and before its fields. */
  record Name(List<String> parts, @Nullable Origin origin) implements Term {}

  /** A column taken from the Dataset that has this plan. */
  record OfDataset(Attribute column, Plan dataset) implements Term {}

  /** All columns, or those of a table, or a struct's fields. */
  record Star(List<String> qualifier, List<Name> except, @Nullable Origin origin) implements Term {
    public static final Star ALL = new Star(List.of(), List.of(), null);
  }

  /** What stands for several columns, as a star does. */
  record Several(List<Term> columns) implements Term {}

  /** A function or an operator. */
  record Call(String function, List<Term> arguments, Modifiers modifiers, @Nullable Origin origin)
      implements Term {}

  /** What may be written with the arguments of an aggregate or a window function. */
  record Modifiers(
      boolean distinct, Invocation.Nulls nulls, @Nullable Term filter, List<Ordered> withinGroup) {
    public static final Modifiers NONE =
        new Modifiers(false, Invocation.Nulls.UNSTATED, null, List.of());
    public static final Modifiers DISTINCT =
        new Modifiers(true, Invocation.Nulls.UNSTATED, null, List.of());
  }

  /** A call of a function that has no name to be looked up by. */
  record UserCall(String name, UserFunction function, List<Term> arguments) implements Term {}

  /** A function over a window. */
  record Over(Term function, WindowSyntax window, @Nullable Origin origin) implements Term {}

  /** CAST, or else TRY_CAST. */
  record Cast(Term value, SqlType type, boolean failing, @Nullable Origin origin) implements Term {}

  /** {@code base[key]} or {@code base.key}. */
  record Extract(Term base, Term key, @Nullable Origin origin) implements Term {}

  /** Names a column, or each of a generator's. */
  record As(Term value, List<String> names) implements Term {}

  /** A key of a sort. */
  record Ordered(Term key, boolean ascending, boolean nullsFirst) implements Term {
    public static Ordered of(Term term) {
      return term instanceof Ordered ordered ? ordered : new Ordered(term, true, true);
    }
  }

  /** Such as {@code (a, b) -> a + b}. */
  record Arrow(List<String> parameters, Term body) implements Term {}

  /** A subquery, and for IN what is looked for. */
  record Nested(Subquery.Kind kind, Relation query, List<Term> values, @Nullable Origin origin)
      implements Term {}
}
