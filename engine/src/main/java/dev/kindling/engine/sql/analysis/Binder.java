package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.Functions;
import dev.kindling.engine.sql.parser.SqlParser;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprCompiler;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.SortOrder;
import dev.kindling.engine.sql.plan.Substitution;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.type.Identifiers;
import dev.kindling.engine.sql.type.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Resolves expressions in one scope. */
record Binder(Analyzer analyzer, Scope scope) {
  private static final Set<String> CALLED_WITHOUT_PARENTHESES =
      Set.of(
          "current_date",
          "current_timestamp",
          "current_user",
          "user",
          "session_user",
          "grouping__id");

  Expr bind(Term term) {
    try {
      Expr bound = resolve(term);
      boolean computes =
          term instanceof Term.Call || term instanceof Term.Cast || term instanceof Term.Extract;
      return computes
              && term.origin() != null
              && bound instanceof Apply call
              && call.operation().origin() == null
          ? new Apply(
              call.operation().at(term.origin()), call.arguments(), call.type(), call.nullable())
          : bound;
    } catch (QueryException e) {
      throw e.at(term.origin());
    }
  }

  /** Stars among them give several. */
  List<Expr> bindAll(List<Term> terms) {
    return expand(terms).stream().map(this::bind).map(Binder::unnamed).toList();
  }

  List<SortOrder> orders(List<Term.Ordered> orders) {
    return orders.stream()
        .map(
            order ->
                Checks.orderable(
                    new SortOrder(bind(order.key()), order.ascending(), order.nullsFirst())))
        .toList();
  }

  /** Puts their columns in the place of stars. */
  List<Term> expand(List<Term> terms) {
    List<Term> expanded = new ArrayList<>(terms.size());
    for (Term term : terms) {
      switch (term) {
        case Term.Star star ->
            new Stars(analyzer, scope).expand(star).forEach(column -> expanded.add(asTerm(column)));
        case Term.Several several -> expanded.addAll(expand(several.columns()));
        default -> expanded.add(term);
      }
    }
    return expanded;
  }

  Binder in(Scope other) {
    return new Binder(analyzer, other);
  }

  private Expr resolve(Term term) {
    Functions functions = analyzer.functions();
    return switch (term) {
      case Term.Resolved(Expr expr) -> expr;
      case Term.TypedLiteral literal -> typedLiteral(literal);
      case Term.Name name -> name(name.parts());
      case Term.OfDataset column -> scope.find(column).orElseThrow(() -> missing(column.column()));
      case Term.Call call -> new Calls(this).bind(call);
      case Term.UserCall call -> new Calls(this).bind(call);
      case Term.Over over -> new WindowBinder(this).bind(over);
      case Term.Cast cast ->
          functions.cast(
              bind(cast.value()),
              cast.type(),
              cast.failing() ? Functions.CastMode.EXPLICIT : Functions.CastMode.TRY);
      case Term.Extract extract -> functions.extract(bind(extract.base()), bind(extract.key()));
      case Term.As alias -> bind(alias.value());
      case Term.Nested nested -> new Subqueries(this).bind(nested);
      case Term.Star _, Term.Several _ ->
          throw QueryException.analysis(
              "INVALID_USAGE_OF_STAR_OR_REGEX", "A star cannot stand here.");
      case Term.Ordered _ ->
          throw QueryException.analysis(
              "UNSUPPORTED_EXPR_FOR_OPERATOR", "A direction, such as desc, belongs in a sort.");
      case Term.Arrow _ ->
          throw QueryException.analysis(
              "INVALID_LAMBDA_FUNCTION_CALL.NON_HIGHER_ORDER_FUNCTION",
              "A lambda is an argument of a function such as transform.");
    };
  }

  private Expr name(List<String> name) {
    String word = name.getFirst().toLowerCase(Locale.ROOT);
    if (name.size() == 1
        && CALLED_WITHOUT_PARENTHESES.contains(word)
        && scope.input().find(name).isEmpty()) {
      return bind(Term.call(word.replace("__", "_")));
    }
    return scope
        .find(name)
        .or(
            () ->
                Optional.ofNullable(analyzer.around().outer())
                    .flatMap(outer -> outer.find(name))
                    .map(Substitution::asOuter))
        .orElseThrow(() -> scope.unresolved(name));
  }

  private Expr typedLiteral(Term.TypedLiteral literal) {
    if (!literal.type().startsWith("INTERVAL ")) {
      return analyzer.functions().typedLiteral(literal.type(), literal.text());
    }
    SqlType type = SqlParser.type(literal.type());
    return new Literal(
        ExprCompiler.valueOf(
            analyzer
                .functions()
                .cast(Literal.of(literal.text()), type, Functions.CastMode.EXPLICIT)),
        type);
  }

  private QueryException missing(Attribute column) {
    return QueryException.analysis(
        "MISSING_ATTRIBUTES.RESOLVED_ATTRIBUTE_MISSING_FROM_INPUT",
        "The column "
            + Identifiers.quote(column.name())
            + " was taken from another Dataset. This one has "
            + scope.input().names()
            + ".");
  }

  private static Term asTerm(Named column) {
    return column instanceof Alias alias
        ? new Term.As(new Term.Resolved(alias.definition()), List.of(alias.name()))
        : new Term.Resolved(column);
  }

  private static Expr unnamed(Expr value) {
    return value instanceof Alias alias ? alias.definition() : value;
  }
}
