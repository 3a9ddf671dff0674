package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.plan.Hinted;
import dev.kindling.engine.sql.plan.JoinHint;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Repartition;
import dev.kindling.engine.sql.plan.SubqueryAlias;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.type.SqlType;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Places hints. As on Spark, one that names nothing known has no effect. */
record Hints(Analyzer analyzer, Relation.Analyzed input) {
  private static final Map<String, JoinHint> FOR_JOINS =
      Map.of(
          "BROADCAST",
          JoinHint.BROADCAST,
          "BROADCASTJOIN",
          JoinHint.BROADCAST,
          "MAPJOIN",
          JoinHint.BROADCAST,
          "MERGE",
          JoinHint.MERGE,
          "SHUFFLE_MERGE",
          JoinHint.MERGE,
          "MERGEJOIN",
          JoinHint.MERGE,
          "SHUFFLE_HASH",
          JoinHint.SHUFFLE_HASH,
          "SHUFFLE_REPLICATE_NL",
          JoinHint.SHUFFLE_REPLICATE_NL);
  private static final Map<String, Repartition.Kind> FOR_PARTITIONS =
      Map.of(
          "COALESCE",
          Repartition.Kind.COALESCE,
          "REPARTITION",
          Repartition.Kind.HASH,
          "REPARTITION_BY_RANGE",
          Repartition.Kind.RANGE,
          "REBALANCE",
          Repartition.Kind.REBALANCE);

  Relation.Analyzed apply(Relation.Hint hint) {
    String name = hint.name().toUpperCase(Locale.ROOT);
    List<Term> parameters = Trees.mapped(hint.parameters(), Hints::asName);
    JoinHint strategy = FOR_JOINS.get(name);
    if (strategy != null) {
      return input.through(
          parameters.isEmpty()
              ? new Hinted(strategy, input.plan())
              : onTables(strategy, parameters, input.plan()));
    }
    Repartition.Kind kind = FOR_PARTITIONS.get(name);
    return kind == null ? input : partitioned(kind, parameters);
  }

  private Relation.Analyzed partitioned(Repartition.Kind kind, List<Term> parameters) {
    OptionalLong count =
        parameters.isEmpty() ? OptionalLong.empty() : Clauses.ordinal(parameters.getFirst());
    List<Term> keys = parameters.subList(count.isPresent() ? 1 : 0, parameters.size());
    if (kind == Repartition.Kind.COALESCE
        ? count.isEmpty() || !keys.isEmpty()
        : kind == Repartition.Kind.RANGE && keys.isEmpty()) {
      throw QueryException.analysis(
          "INVALID_HINT_PARAMETER",
          "COALESCE takes a number of partitions, and REPARTITION_BY_RANGE needs columns.");
    }
    return new Clauses(analyzer, input)
        .distribute(
            kind,
            count.isPresent() ? OptionalInt.of((int) count.getAsLong()) : OptionalInt.empty(),
            keys);
  }

  private Plan onTables(JoinHint strategy, List<Term> tables, Plan plan) {
    if (!(plan instanceof SubqueryAlias alias)) {
      return plan.mapInputs(below -> onTables(strategy, tables, below));
    }
    boolean named =
        tables.stream()
            .anyMatch(
                table ->
                    table instanceof Term.Name name
                        && analyzer.spelling().endsWith(alias.name(), name.parts()));
    return named ? new Hinted(strategy, plan) : plan;
  }

  private static Term asName(Term parameter) {
    return parameter instanceof Term.Resolved(Literal(String name, SqlType _))
        ? new Term.Name(List.of(name), null)
        : parameter;
  }
}
