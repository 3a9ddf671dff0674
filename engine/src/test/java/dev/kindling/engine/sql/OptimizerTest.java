package dev.kindling.engine.sql;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.engine.sql.plan.Plan;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each rule with a query that it changes, and a similar one that it must leave alone. */
class OptimizerTest {
  private final SqlFixture sql = new SqlFixture(Map.of());

  /** The shape is the operators' names after the rule's first pass, parents first. */
  private record Example(String rule, String changed, String shape, String untouched) {
    @Override
    public String toString() {
      return rule;
    }
  }

  @BeforeEach
  void createTables() {
    sql.sql("CREATE TABLE t (a INT, b INT)");
    sql.sql("CREATE TABLE u (c INT, d INT)");
  }

  @AfterEach
  void close() {
    sql.close();
  }

  static List<Example> examples() {
    return List.of(
        new Example(
            "ConstantFolding",
            "SELECT a + (1 + 2) FROM t",
            "Project Scan",
            "SELECT if(a > 0, 1L div 0L, 0L) FROM t"),
        new Example(
            "NullPropagation", "SELECT a + NULL FROM t", "Project Scan", "SELECT a IS NULL FROM t"),
        new Example(
            "BooleanSimplification",
            "SELECT (a = 1 AND b = 2) OR (a = 1 AND b = 3) FROM t",
            "Project Scan",
            "SELECT a = 1 OR b = 2 FROM t"),
        new Example(
            "SimplifyConditionals",
            "SELECT if(false, a, b) FROM t",
            "Project Scan",
            "SELECT if(a > 0, a, b) FROM t"),
        new Example(
            "PruneFilters",
            "SELECT a FROM t WHERE 1 > 2",
            "Project LocalRelation",
            "SELECT a FROM t WHERE a > 2"),
        new Example(
            "PushDownPredicates",
            "SELECT a FROM t GROUP BY a HAVING a > 0",
            "Project Aggregate Filter Scan",
            "SELECT a FROM t GROUP BY a HAVING sum(b) > 0"),
        new Example(
            "PushPredicateThroughJoin",
            "SELECT a FROM t LEFT JOIN u ON a = c WHERE b = 1",
            "Project Join Filter Scan Scan",
            "SELECT a FROM t LEFT JOIN u ON a = c AND b = 1 WHERE d IS NULL"),
        new Example(
            "EliminateOuterJoin",
            "SELECT a FROM t LEFT JOIN u ON a = c WHERE d = 1",
            "Project Filter Join Scan Scan",
            "SELECT a FROM t LEFT JOIN u ON a = c WHERE coalesce(d, 1) = 1"),
        new Example(
            "InferFiltersFromConstraints",
            "SELECT a FROM t JOIN u ON a = c",
            "Project Join Filter Scan Filter Scan",
            "SELECT a FROM t FULL JOIN u ON a = c"),
        new Example(
            "ReorderJoin",
            "SELECT 1 FROM t, range(3), u WHERE a = c AND d = id",
            "Project Project Filter Join Join Scan Scan Range",
            "SELECT 1 FROM t, u, range(3) WHERE a = c AND d = id"),
        new Example(
            "PushDownLeftSemiAntiJoin",
            "SELECT a FROM t JOIN u ON a = c WHERE b IN (SELECT int(id) FROM range(3))",
            "Project Join Join Scan Project Range Scan",
            "SELECT a FROM t JOIN u ON a = c WHERE b + d IN (SELECT int(id) FROM range(3))"),
        new Example(
            "ColumnPruning",
            "SELECT a FROM (SELECT a, sum(b) FROM t GROUP BY a)",
            "Project Aggregate Scan",
            "SELECT a, b FROM t"),
        new Example(
            "CollapseProject",
            "SELECT x + 1 FROM (SELECT a * 2 x FROM t)",
            "Project Scan",
            "SELECT x + x FROM (SELECT a * 2 x FROM t)"),
        new Example(
            "LimitPushDown",
            "SELECT * FROM t LEFT JOIN u ON a = c LIMIT 3",
            "Limit Limit Project Join Limit Scan Scan",
            "SELECT * FROM t JOIN u ON a = c LIMIT 3"),
        new Example(
            "EliminateLimits",
            "SELECT count(*) FROM t LIMIT 3",
            "Project Aggregate Scan",
            "SELECT count(*) FROM t GROUP BY a LIMIT 3"),
        new Example(
            "EliminateSorts",
            "SELECT max(a) FROM (SELECT a FROM t ORDER BY a)",
            "Project Aggregate Project Scan",
            "SELECT first(a) FROM (SELECT a FROM t ORDER BY a)"),
        new Example(
            "CombineUnions",
            "TABLE t UNION ALL (TABLE u UNION ALL TABLE t)",
            "Union Scan Scan Scan",
            "TABLE t UNION ALL (TABLE u UNION TABLE t)"),
        new Example(
            "CollapseRepartition",
            "SELECT /*+ REPARTITION(3), REPARTITION(5) */ a FROM t",
            "Repartition Project Scan",
            "SELECT /*+ COALESCE(3), REPARTITION(5) */ a FROM t"),
        new Example(
            "ConvertToLocalRelation",
            "SELECT a + 1 FROM VALUES (1) v(a)",
            "LocalRelation",
            "SELECT a + 1 FROM t"),
        new Example(
            "PropagateEmptyRelation",
            "SELECT a FROM t WHERE false GROUP BY a",
            "LocalRelation",
            "SELECT count(*) FROM t WHERE false"),
        new Example(
            "RewriteSubqueries",
            "SELECT a FROM t WHERE EXISTS (SELECT 1 FROM u WHERE c = a)",
            "Project Join Scan Scan",
            "SELECT a FROM t WHERE a = (SELECT max(c) FROM u)"),
        new Example(
            "RewriteDistinctAggregates",
            "SELECT count(DISTINCT a), count(DISTINCT b) FROM t",
            "Project Project Aggregate Aggregate Expand Scan",
            "SELECT count(DISTINCT a), sum(DISTINCT a) FROM t"));
  }

  @ParameterizedTest
  @MethodSource("examples")
  void changesOnlyWhatItMay(Example example) {
    assertThat(shapeAfter(example.rule(), example.changed())).contains(example.shape());
    assertThat(shapeAfter(example.rule(), example.untouched())).isEmpty();
  }

  @Test
  void leavesOutARuleThatIsExcludedBySparksName() {
    sql.sql(
        "SET spark.sql.optimizer.excludedRules=org.apache.spark.sql.catalyst.optimizer.ConstantFolding");
    assertThat(sql.sql("SELECT a + (1 + 2) FROM t").optimized().plan().treeString())
        .contains("(1 + 2))");
  }

  private Optional<String> shapeAfter(String rule, String query) {
    return sql.sql(query).optimized().steps().stream()
        .filter(step -> step.rule().equals(rule))
        .findFirst()
        .map(step -> shape(step.after()));
  }

  private static String shape(Plan plan) {
    return Stream.concat(
            Stream.of(plan.getClass().getSimpleName()),
            plan.inputs().stream().map(OptimizerTest::shape))
        .collect(joining(" "));
  }
}
