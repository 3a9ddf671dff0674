package dev.kindling.engine.sql.parser;

import static java.util.Objects.requireNonNull;

import dev.kindling.engine.sql.error.Origin;
import dev.kindling.engine.sql.plan.Subquery;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.syntax.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ArithmeticBinaryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ArithmeticUnaryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.BooleanExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CastByColonContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CastContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ColumnReferenceContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ComparisonContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ConstantDefaultContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.DereferenceContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ExistsContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.IdentifierLiteralContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.LambdaContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.LogicalBinaryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.LogicalNotContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.MultipartIdentifierContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.NamedExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ParenthesizedExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.PredicatedContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.PrimaryExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.QueryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ShiftExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SortItemContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.StarContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SubqueryExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SubscriptContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ValueExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ValueExpressionDefaultContext;

/** Reads expressions: operators here, predicates and calls elsewhere. */
record TermReader(QueryReader queries) {
  private static final Map<String, String> SYNONYMS =
      Map.of("||", "concat", "==", "=", "<>", "!=", "!>", "<=", "!<", ">=");
  private static final Map<String, String> PREFIXES =
      Map.of("-", "negate", "+", "positive", "~", "~");

  static Term.Call call(ParserRuleContext node, String function, Term... arguments) {
    return call(node, function, List.of(arguments));
  }

  static Term.Call call(ParserRuleContext node, String function, List<Term> arguments) {
    return new Term.Call(function, arguments, Term.Modifiers.NONE, Words.origin(node));
  }

  /** The parts of {@code (a, b)}, or the term alone. */
  static List<Term> partsOf(Term term) {
    if (term instanceof Term.Call row && row.function().equals(Term.ROW)) {
      return IntStream.range(0, row.arguments().size() / 2)
          .mapToObj(field -> row.arguments().get(2 * field + 1))
          .toList();
    }
    return term instanceof Term.Call row && row.function().equals("struct")
        ? row.arguments()
        : List.of(term);
  }

  /** Joins conditions into a tree of the least depth, however many they are. */
  static Term balanced(ParserRuleContext node, String operator, List<Term> parts) {
    if (parts.size() == 1) {
      return parts.getFirst();
    }
    int middle = (parts.size() + 1) / 2;
    return call(
        node,
        operator,
        balanced(node, operator, parts.subList(0, middle)),
        balanced(node, operator, parts.subList(middle, parts.size())));
  }

  Term read(ExpressionContext expression) {
    return read(expression.booleanExpression());
  }

  List<Term> readAll(List<ExpressionContext> expressions) {
    return expressions.stream().map(this::read).toList();
  }

  Term named(NamedExpressionContext item) {
    Term value = read(item.expression());
    if (item.name != null) {
      return new Term.As(value, List.of(Words.name(item.name)));
    }
    return item.identifierList() == null
        ? value
        : new Term.As(value, Words.names(item.identifierList()));
  }

  List<Term> named(List<NamedExpressionContext> items) {
    return items.stream().map(this::named).toList();
  }

  List<Term.Ordered> orders(List<SortItemContext> items) {
    return items.stream().map(this::order).toList();
  }

  Term read(BooleanExpressionContext condition) {
    return switch (condition) {
      case LogicalNotContext not -> call(not, "not", read(not.booleanExpression()));
      case LogicalBinaryContext chain -> chain(chain);
      case ExistsContext exists -> nested(Subquery.Kind.EXISTS, exists.query(), List.of());
      default -> new PredicateReader(this).read((PredicatedContext) condition);
    };
  }

  Term read(ValueExpressionContext value) {
    return switch (value) {
      case ArithmeticUnaryContext unary ->
          call(
              unary,
              requireNonNull(PREFIXES.get(unary.operator.getText())),
              read(unary.valueExpression()));
      case ArithmeticBinaryContext binary ->
          binary(binary, Words.lowerCase(binary.operator), binary.left, binary.right);
      case ShiftExpressionContext shift ->
          binary(shift, shift.shiftOperator().getText(), shift.left, shift.right);
      case ComparisonContext test ->
          binary(test, test.comparisonOperator().getText(), test.left, test.right);
      default -> read(((ValueExpressionDefaultContext) value).primaryExpression());
    };
  }

  Term read(PrimaryExpressionContext primary) {
    Origin origin = Words.origin(primary);
    return switch (primary) {
      case ConstantDefaultContext constant -> queries.constants().read(constant.constant());
      case ColumnReferenceContext column -> column(column);
      case DereferenceContext field -> field(field);
      case SubscriptContext item -> new Term.Extract(read(item.value), read(item.index), origin);
      case StarContext star -> star(star);
      case ParenthesizedExpressionContext inner -> read(inner.expression());
      case SubqueryExpressionContext scalar ->
          nested(Subquery.Kind.SCALAR, scalar.query(), List.of());
      case CastContext cast ->
          new Term.Cast(
              read(cast.expression()),
              TypeReader.read(cast.dataType()),
              cast.CAST() != null,
              origin);
      case CastByColonContext cast ->
          new Term.Cast(
              read(cast.primaryExpression()), TypeReader.read(cast.dataType()), true, origin);
      case LambdaContext lambda ->
          new Term.Arrow(Words.names(lambda.identifier()), read(lambda.expression()));
      default -> new CallReader(this).read(primary);
    };
  }

  Term nested(Subquery.Kind kind, QueryContext query, List<Term> values) {
    return new Term.Nested(kind, queries.read(query), values, Words.origin(query));
  }

  private Term.Ordered order(SortItemContext item) {
    boolean ascending = item.DESC() == null;
    return new Term.Ordered(
        read(item.expression()),
        ascending,
        item.nullOrder == null ? ascending : item.FIRST() != null);
  }

  private Term chain(LogicalBinaryContext chain) {
    List<Term> parts = new ArrayList<>();
    BooleanExpressionContext rest = chain;
    while (rest instanceof LogicalBinaryContext link
        && link.operator.getType() == chain.operator.getType()) {
      parts.add(read(link.right));
      rest = link.left;
    }
    parts.add(read(rest));
    return balanced(chain, Words.lowerCase(chain.operator), parts.reversed());
  }

  private Term binary(
      ParserRuleContext node,
      String symbol,
      ValueExpressionContext left,
      ValueExpressionContext right) {
    return call(node, SYNONYMS.getOrDefault(symbol, symbol), read(left), read(right));
  }

  private Term column(ColumnReferenceContext column) {
    if (column.identifier().strictIdentifier() instanceof IdentifierLiteralContext literal) {
      return new Term.Name(
          SqlParser.tableName(queries.constants().string(literal.stringLit())),
          Words.origin(column));
    }
    return new Term.Name(List.of(Words.name(column.identifier())), Words.origin(column));
  }

  private Term field(DereferenceContext field) {
    Term base = read(field.base);
    String name = Words.name(field.fieldName);
    return base instanceof Term.Name table
        ? new Term.Name(Trees.concat(table.parts(), List.of(name)), Words.origin(field))
        : new Term.Extract(base, Term.text(name), Words.origin(field));
  }

  private static Term star(StarContext star) {
    List<Term.Name> except = new ArrayList<>();
    if (star.exceptClause() != null) {
      for (MultipartIdentifierContext name : star.exceptClause().exceptCols.multipartIdentifier()) {
        except.add(new Term.Name(Words.names(name.parts), Words.origin(name)));
      }
    }
    List<String> qualifier =
        star.qualifiedName() == null ? List.of() : Words.names(star.qualifiedName().identifier());
    return new Term.Star(qualifier, except, Words.origin(star));
  }
}
