package dev.kindling.engine.sql.parser;

import static dev.kindling.engine.sql.parser.TermReader.call;
import static java.util.Objects.requireNonNull;

import dev.kindling.engine.sql.function.Invocation;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.syntax.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.Any_valueContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CollateContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CurrentLikeContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.DatetimeUnitContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ExtractContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.FirstContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.FunctionArgumentContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.FunctionCallContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.FunctionNameContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.LastContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.OverlayContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.PositionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.PrimaryExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.RowConstructorContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SearchedCaseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SimpleCaseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.StructContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SubstringContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TimestampaddContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TimestampdiffContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TrimContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ValueExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.WhenClauseContext;
import org.jspecify.annotations.Nullable;

/** Reads calls, among them those to which SQL gives a syntax of their own. */
record CallReader(TermReader terms) {
  private static final Map<String, String> TRIMS =
      Map.of("leading", "ltrim", "trailing", "rtrim", "both", "trim");

  Term read(PrimaryExpressionContext node) {
    return switch (node) {
      case FunctionCallContext function -> function(function);
      case SearchedCaseContext cases -> cases(node, null, cases.whenClause(), cases.elseExpression);
      case SimpleCaseContext cases ->
          cases(node, terms.read(cases.value), cases.whenClause(), cases.elseExpression);
      case StructContext struct -> call(node, "struct", terms.named(struct.argument));
      case RowConstructorContext row -> row(row);
      case FirstContext first -> picking(node, first.expression(), first.IGNORE());
      case LastContext last -> picking(node, last.expression(), last.IGNORE());
      case Any_valueContext any -> picking(node, any.expression(), any.IGNORE());
      case CurrentLikeContext current ->
          new Term.Name(List.of(current.getText()), Words.origin(node));
      default -> withKeywords(node);
    };
  }

  Term.Call plain(
      ParserRuleContext node, FunctionNameContext name, List<FunctionArgumentContext> arguments) {
    List<Term> values = new ArrayList<>();
    for (FunctionArgumentContext argument : arguments) {
      Words.refuse(argument.namedArgumentExpression(), "named arguments");
      values.add(terms.read(argument.expression()));
    }
    return call(node, nameOf(name), values);
  }

  private Term withKeywords(PrimaryExpressionContext node) {
    return switch (node) {
      case ExtractContext extract ->
          call(node, "extract", Term.text(Words.name(extract.field)), terms.read(extract.source));
      case PositionContext position -> values(node, "locate", position.valueExpression());
      case SubstringContext substring ->
          values(
              node,
              substring.FROM() != null ? "substring" : Words.lowerCase(node.getStart()),
              substring.valueExpression());
      case OverlayContext overlay -> values(node, "overlay", overlay.valueExpression());
      case TrimContext trim -> trim(trim);
      case TimestampaddContext add ->
          inUnits(node, "timestampadd", add.unit, add.valueExpression());
      case TimestampdiffContext diff ->
          inUnits(node, "timestampdiff", diff.unit, diff.valueExpression());
      case CollateContext _ -> throw Words.notEmbedded(node, "collations");
      default -> throw Words.notEmbedded(node, "paths into VARIANT values");
    };
  }

  private String nameOf(FunctionNameContext name) {
    if (name.expression() != null) {
      return String.join(".", terms.queries().identifier(name.expression()));
    }
    return name.qualifiedName() == null
        ? name.getText()
        : String.join(".", Words.names(name.qualifiedName().identifier()));
  }

  private Term function(FunctionCallContext node) {
    Term.Call plain = plain(node, node.functionName(), node.argument);
    var modifiers =
        new Term.Modifiers(
            node.setQuantifier() != null && node.setQuantifier().DISTINCT() != null,
            nulls(node.IGNORE(), node.RESPECT()),
            node.where == null ? null : terms.read(node.where),
            terms.orders(node.sortItem()));
    var call = new Term.Call(plain.function(), plain.arguments(), modifiers, plain.origin());
    return node.windowSpec() == null
        ? call
        : new Term.Over(call, new WindowReader(terms).read(node.windowSpec()), plain.origin());
  }

  private static Invocation.Nulls nulls(
      @Nullable TerminalNode ignore, @Nullable TerminalNode respect) {
    if (ignore != null) {
      return Invocation.Nulls.IGNORED;
    }
    return respect != null ? Invocation.Nulls.RESPECTED : Invocation.Nulls.UNSTATED;
  }

  /** {@code (a, b)}, whose fields are named after its columns or else by their places. */
  private Term row(RowConstructorContext row) {
    List<Term> parts = terms.named(row.namedExpression());
    if (parts.stream().anyMatch(Term.Star.class::isInstance)) {
      return call(row, "struct", parts);
    }
    List<Term> arguments = new ArrayList<>();
    for (int place = 0; place < parts.size(); place++) {
      arguments.add(Term.text(fieldName(parts.get(place), place)));
      arguments.add(parts.get(place));
    }
    return call(row, Term.ROW, arguments);
  }

  private static String fieldName(Term part, int place) {
    return switch (part) {
      case Term.Name column -> column.parts().getLast();
      case Term.As alias -> alias.names().getFirst();
      case Term.Extract(_, Term.Resolved(Literal key), _) when key.value() instanceof String name ->
          name;
      default -> "col" + (place + 1);
    };
  }

  private Term cases(
      ParserRuleContext node,
      @Nullable Term subject,
      List<WhenClauseContext> branches,
      @Nullable ExpressionContext otherwise) {
    List<Term> arguments = new ArrayList<>();
    for (WhenClauseContext branch : branches) {
      Term condition = terms.read(branch.condition);
      arguments.add(subject == null ? condition : call(branch, "=", subject, condition));
      arguments.add(terms.read(branch.result));
    }
    if (otherwise != null) {
      arguments.add(terms.read(otherwise));
    }
    return call(node, "when", arguments);
  }

  private Term picking(
      ParserRuleContext node, ExpressionContext value, @Nullable TerminalNode ignore) {
    var modifiers = new Term.Modifiers(false, nulls(ignore, null), null, List.of());
    return new Term.Call(
        Words.lowerCase(node.getStart()),
        List.of(terms.read(value)),
        modifiers,
        Words.origin(node));
  }

  private Term values(
      ParserRuleContext node, String function, List<ValueExpressionContext> arguments) {
    return call(node, function, arguments.stream().map(terms::read).toList());
  }

  private Term trim(TrimContext trim) {
    String function =
        trim.trimOption == null
            ? "trim"
            : requireNonNull(TRIMS.get(Words.lowerCase(trim.trimOption)));
    return call(trim, function, trim.valueExpression().stream().map(terms::read).toList());
  }

  private Term inUnits(
      ParserRuleContext node,
      String function,
      @Nullable DatetimeUnitContext unit,
      List<ValueExpressionContext> values) {
    if (unit == null) {
      throw Words.error(
          node,
          "INVALID_PARAMETER_VALUE.DATETIME_UNIT",
          "The unit is written without quotes, such as DAY.");
    }
    return call(
        node,
        function,
        Term.text(unit.getText()),
        terms.read(values.getFirst()),
        terms.read(values.getLast()));
  }
}
