package dev.kindling.engine.sql.parser;

import static dev.kindling.engine.sql.parser.TermReader.call;

import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Subquery;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.syntax.Term;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.PredicateContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.PredicatedContext;

/** Reads BETWEEN, IN, LIKE and IS. */
record PredicateReader(TermReader terms) {
  Term read(PredicatedContext node) {
    Term value = terms.read(node.valueExpression());
    PredicateContext predicate = node.predicate();
    if (predicate == null) {
      return value;
    }
    boolean negated = predicate.errorCapturingNot() != null;
    String kind = Words.lowerCase(predicate.kind);
    return switch (kind) {
      case "null", "unknown" -> call(node, negated ? "isnotnull" : "isnull", value);
      case "true", "false" ->
          not(
              negated,
              node,
              call(node, "<=>", value, new Term.Resolved(Literal.of(kind.equals("true")))));
      case "distinct" -> not(!negated, node, call(node, "<=>", value, terms.read(predicate.right)));
      case "between" ->
          not(
              negated,
              node,
              call(node, kind, value, terms.read(predicate.lower), terms.read(predicate.upper)));
      case "in" -> not(negated, node, in(node, value));
      case "like", "ilike" -> like(node, kind, value, negated);
      default -> not(negated, node, call(node, "rlike", value, terms.read(predicate.pattern)));
    };
  }

  private static Term not(boolean negated, ParserRuleContext node, Term condition) {
    return negated ? call(node, "not", condition) : condition;
  }

  private Term in(PredicatedContext node, Term value) {
    PredicateContext predicate = node.predicate();
    if (predicate.query() != null) {
      return terms.nested(Subquery.Kind.IN, predicate.query(), TermReader.partsOf(value));
    }
    return call(node, "in", Trees.concat(List.of(value), terms.readAll(predicate.expression())));
  }

  private Term like(PredicatedContext node, String kind, Term value, boolean negated) {
    PredicateContext predicate = node.predicate();
    if (predicate.quantifier == null) {
      List<Term> arguments = new ArrayList<>(List.of(value, terms.read(predicate.pattern)));
      if (predicate.escapeChar != null) {
        arguments.add(Term.text(terms.queries().constants().string(predicate.escapeChar)));
      }
      return not(negated, node, call(node, kind, arguments));
    }
    List<Term> patterns = terms.readAll(predicate.expression());
    if (patterns.isEmpty()) {
      throw Words.error(
          node, "PARSE_SYNTAX_ERROR", "There must be a pattern between the parentheses.");
    }
    List<Term> tests =
        Trees.mapped(patterns, pattern -> not(negated, node, call(node, kind, value, pattern)));
    return TermReader.balanced(node, predicate.ALL() != null ? "and" : "or", tests);
  }
}
