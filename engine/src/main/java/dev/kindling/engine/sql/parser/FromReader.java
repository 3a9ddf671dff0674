package dev.kindling.engine.sql.parser;

import static java.util.Objects.requireNonNull;

import dev.kindling.engine.sql.plan.JoinType;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.syntax.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.AliasedQueryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.AliasedRelationContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.FromClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.FunctionArgumentContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.FunctionTableArgumentContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.InlineTableContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.InlineTableDefault2Context;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.JoinCriteriaContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.JoinRelationContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.JoinTypeContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.LateralViewContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.RelationContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.RelationExtensionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.RelationPrimaryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SampleByBucketContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SampleByPercentileContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SampleByRowsContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SampleContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TableAliasContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TableFunctionCallContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TableFunctionCallWithTrailingClausesContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TableNameContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TableValuedFunctionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TemporalTableIdentifierReferenceContext;
import org.jspecify.annotations.Nullable;

/** Reads FROM: tables, joins and what is done to them. */
record FromReader(QueryReader queries) {
  /** Spark's name for a subquery that has none. */
  private static final String UNNAMED = "__auto_generated_subquery_name";

  private static final double PERCENT = 100;

  Relation read(FromClauseContext from) {
    Relation rows = null;
    for (RelationContext next : from.relation()) {
      Relation primary = primary(next.relationPrimary());
      // A comma is a join like any other, and does not bind more loosely than JOIN.
      rows =
          rows == null
              ? primary
              : new Relation.Joined(
                  JoinType.INNER, rows, primary, Relation.On.ALWAYS, next.LATERAL() != null);
      rows = extended(next, rows);
    }
    rows = lateralViews(from.lateralView(), requireNonNull(rows));
    return new PivotReader(queries.terms()).read(from.pivotClause(), from.unpivotClause(), rows);
  }

  Relation lateralViews(List<LateralViewContext> views, Relation input) {
    Relation rows = input;
    for (LateralViewContext view : views) {
      String function = String.join(".", Words.names(view.qualifiedName().identifier()));
      Term.Call generator =
          TermReader.call(view, function, queries.terms().readAll(view.expression()));
      rows =
          new Relation.LateralView(
              generator,
              view.OUTER() != null,
              Words.name(view.tblName),
              Words.names(view.colName),
              rows);
    }
    return rows;
  }

  Relation values(InlineTableContext table) {
    List<List<Term>> rows =
        queries.terms().readAll(table.expression()).stream().map(TermReader::partsOf).toList();
    return aliased(table.tableAlias(), new Relation.Inline(rows, Words.origin(table)));
  }

  private Relation extended(RelationContext relation, Relation first) {
    Relation rows = first;
    for (RelationExtensionContext extension : relation.relationExtension()) {
      Words.refuse(extension.binByClause(), "BIN BY");
      rows =
          extension.joinRelation() != null
              ? join(extension.joinRelation(), rows)
              : new PivotReader(queries.terms())
                  .read(extension.pivotClause(), extension.unpivotClause(), rows);
    }
    return rows;
  }

  private Relation join(JoinRelationContext join, Relation left) {
    Words.refuse(join.asofJoinCriteria(), "ASOF joins");
    JoinCriteriaContext written = null;
    if (join.joinPostfix() != null) {
      Words.refuse(join.joinPostfix().nearestByClause(), "NEAREST BY joins");
      written = join.joinPostfix().joinCriteria();
    }
    Relation.Criteria criteria =
        join.NATURAL() != null ? new Relation.Natural() : Relation.On.ALWAYS;
    if (written != null) {
      criteria =
          written.ON() != null
              ? new Relation.On(queries.terms().read(written.booleanExpression()))
              : new Relation.Using(Words.names(written.identifierList()));
    }
    JoinType type = typeOf(join.joinType());
    boolean lateral = join.LATERAL() != null;
    if (lateral
        ? !(criteria instanceof Relation.On)
        : type == JoinType.CROSS && join.NATURAL() != null) {
      throw Words.error(
          join,
          "INCOMPATIBLE_JOIN_TYPES",
          "A LATERAL join takes ON, and a CROSS join cannot be NATURAL.");
    }
    if (lateral && !type.isInner() && type != JoinType.LEFT) {
      throw Words.error(
          join, "INVALID_LATERAL_JOIN_TYPE", "A LATERAL join is INNER, CROSS or LEFT.");
    }
    return new Relation.Joined(type, left, primary(join.right), criteria, lateral);
  }

  private static JoinType typeOf(JoinTypeContext type) {
    String words = Words.capitals(type);
    return Stream.of(
            JoinType.SEMI,
            JoinType.ANTI,
            JoinType.LEFT,
            JoinType.RIGHT,
            JoinType.FULL,
            JoinType.CROSS)
        .filter(candidate -> words.contains(candidate.name()))
        .findFirst()
        .orElse(JoinType.INNER);
  }

  private Relation primary(RelationPrimaryContext primary) {
    return switch (primary) {
      case TableNameContext table -> table(table);
      case AliasedQueryContext query -> subquery(query);
      case AliasedRelationContext inner ->
          aliased(
              inner.tableAlias(),
              sampled(
                  inner.sample(),
                  extended(inner.relation(), primary(inner.relation().relationPrimary()))));
      case InlineTableDefault2Context values -> values(values.inlineTable());
      case TableValuedFunctionContext function ->
          function(function.tableFunctionCallWithTrailingClauses());
      default -> throw Words.notEmbedded(primary, primary.getStart().getText() + " in FROM");
    };
  }

  private Relation table(TableNameContext table) {
    Words.refuse(table.temporalClause(), "time travel");
    Words.refuse(table.watermarkClause(), "watermarks");
    TemporalTableIdentifierReferenceContext name = table.temporalTableIdentifierReference();
    if (name.getChildCount() > 1) {
      throw Words.notEmbedded(name, "time travel");
    }
    return sampled(
        table.sample(), aliased(table.tableAlias(), queries.table(name.identifierReference())));
  }

  private Relation subquery(AliasedQueryContext query) {
    Words.refuse(query.watermarkClause(), "watermarks");
    Relation rows = sampled(query.sample(), queries.read(query.query()));
    return query.tableAlias().strictIdentifier() == null
        ? new Relation.Aliased(UNNAMED, List.of(), rows)
        : aliased(query.tableAlias(), rows);
  }

  private Relation function(TableFunctionCallWithTrailingClausesContext node) {
    TableFunctionCallContext call = node.tableFunctionCall();
    List<FunctionArgumentContext> arguments = new ArrayList<>();
    for (FunctionTableArgumentContext argument : call.functionTableArgument()) {
      Words.refuse(argument.functionTableReferenceArgument(), "tables as arguments");
      arguments.add(argument.functionArgument());
    }
    return aliased(
        node.tableAlias(),
        new Relation.TableFunction(
            new CallReader(queries.terms()).plain(call, call.funcName, arguments)));
  }

  private static Relation aliased(TableAliasContext alias, Relation rows) {
    return alias.strictIdentifier() == null
        ? rows
        : new Relation.Aliased(
            Words.name(alias.strictIdentifier()), Words.names(alias.identifierList()), rows);
  }

  private Relation sampled(@Nullable SampleContext sample, Relation rows) {
    if (sample == null) {
      return rows;
    }
    long seed =
        sample.seed == null ? ThreadLocalRandom.current().nextInt() : Words.integer(sample.seed);
    return switch (sample.sampleMethod()) {
      case SampleByRowsContext first ->
          new Relation.Cut(true, queries.terms().read(first.expression()), rows);
      case SampleByPercentileContext percent ->
          new Relation.Sampled(
              Double.parseDouble(Words.capitals(percent).replace("PERCENT", "")) / PERCENT,
              seed,
              rows);
      case SampleByBucketContext bucket when bucket.ON() == null ->
          new Relation.Sampled(
              Words.integer(bucket.numerator) / (double) Words.integer(bucket.denominator),
              seed,
              rows);
      case null, default ->
          throw Words.error(
              sample,
              "UNSUPPORTED_FEATURE.TABLESAMPLE",
              "A sample is of ROWS, a PERCENT or a BUCKET.");
    };
  }
}
