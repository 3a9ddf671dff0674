package dev.kindling.engine.sql.syntax;

import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprText;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.SortOrder;
import dev.kindling.engine.sql.plan.Trees;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes terms: with {@code marks}, what is not yet resolved has a leading quote, as on Spark. */
public record TermText(boolean marks) {
  public static final TermText PLAIN = new TermText(false);
  static final TermText MARKED = new TermText(true);

  private static final Set<String> WORD_OPERATORS = Set.of("and", "or", "div");

  public String write(Term term) {
    return switch (term) {
      case Term.Resolved(Expr expr) -> write(expr);
      case Term.OfDataset column -> write(column.column());
      case Term.TypedLiteral literal -> literal.type() + " '" + literal.text() + "'";
      case Term.Name name -> mark() + String.join(".", name.parts());
      case Term.Star star -> String.join(".", Trees.concat(star.qualifier(), List.of("*")));
      case Term.Several several -> joined(several.columns());
      case Term.Call call -> call(call);
      case Term.UserCall call -> call.name() + "(" + joined(call.arguments()) + ")";
      case Term.Over over -> write(over.function()) + " OVER (" + window(over.window()) + ")";
      case Term.Cast cast ->
          (cast.failing() ? "CAST(" : "TRY_CAST(")
              + write(cast.value())
              + " AS "
              + cast.type().sqlName()
              + ")";
      case Term.Extract extract -> write(extract.base()) + "[" + write(extract.key()) + "]";
      case Term.As alias -> write(alias.value()) + " AS " + String.join(", ", alias.names());
      case Term.Ordered order ->
          write(order.key())
              + " "
              + new SortOrder(Literal.NULL, order.ascending(), order.nullsFirst()).direction();
      case Term.Arrow arrow ->
          "(" + String.join(", ", arrow.parameters()) + ") -> " + write(arrow.body());
      case Term.Nested nested -> nested(nested);
    };
  }

  String list(List<? extends Term> terms) {
    return "[" + joined(terms) + "]";
  }

  private String joined(List<? extends Term> terms) {
    return terms.stream().map(this::write).collect(Collectors.joining(", "));
  }

  private String write(Expr expr) {
    return marks ? ExprText.inPlan(expr) : ExprText.columnName(expr, ZoneId.systemDefault());
  }

  private String mark() {
    return marks ? "'" : "";
  }

  private String call(Term.Call call) {
    String name = call.function();
    List<Term> arguments = call.arguments();
    boolean operator = WORD_OPERATORS.contains(name) || name.chars().noneMatch(Character::isLetter);
    if (operator && arguments.size() == 2) {
      return "("
          + write(arguments.getFirst())
          + " "
          + name.toUpperCase(Locale.ROOT)
          + " "
          + write(arguments.getLast())
          + ")";
    }
    return mark()
        + name
        + "("
        + (call.modifiers().distinct() ? "distinct " : "")
        + joined(arguments)
        + ")";
  }

  private String window(WindowSyntax window) {
    String partition =
        window.partitionBy().isEmpty() ? "" : "PARTITION BY " + joined(window.partitionBy());
    String order = window.orderBy().isEmpty() ? "" : " ORDER BY " + joined(window.orderBy());
    return (partition + order).strip();
  }

  private String nested(Term.Nested nested) {
    return switch (nested.kind()) {
      case SCALAR -> "scalar-subquery []";
      case EXISTS -> "exists []";
      case IN -> joined(nested.values()) + " IN (list [])";
    };
  }
}
