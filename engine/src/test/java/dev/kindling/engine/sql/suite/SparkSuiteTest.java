package dev.kindling.engine.sql.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Runs Spark's own SQL tests from their jar. {@link SuiteReport} lists the single outcomes. */
class SparkSuiteTest {
  /** Joins, grouping, set operators, subqueries, CTEs, windows, nulls and operators. */
  static final String EVERYDAY =
      String.join(
          "|",
          "subquery/.*",
          "[a-z]*-join",
          "join-(empty-relation|lateral|resolution-edge-cases)",
          "group-.*",
          "grouping_set",
          "having.*",
          "order-by.*",
          "union.*",
          "except.*",
          "intersect-all",
          "cte",
          "cte-(nested|recursion|with-multi.*)",
          "window.*",
          "null-.*",
          "operators",
          "comparator",
          "predicate-functions",
          "limit",
          "count",
          "pivot",
          "unpivot",
          "qualify",
          "inline-table",
          "table-aliases",
          "like-.*",
          "generators",
          "struct",
          "postgreSQL/(join|union|with|window_part.|aggregates_part.|groupingsets|select.*|case|limit|boolean)");

  private static final double LEAST_SHARE = 0.85;

  @Test
  void answersEverydaySqlAsSparkDoes() throws IOException {
    List<Verdict> verdicts = FileRun.ofAll(name -> name.matches(EVERYDAY), Map.of());
    List<Verdict> answered = verdicts.stream().filter(Verdict::sparkAnswers).toList();
    long right = answered.stream().filter(verdict -> verdict.kind() == Verdict.Kind.RIGHT).count();
    System.out.printf(
        "Spark's SQL tests: %d of %d everyday queries right%n", right, answered.size());

    assertThat(verdicts).filteredOn(verdict -> verdict.kind() == Verdict.Kind.WRONG).isEmpty();
    assertThat(right / (double) answered.size()).isGreaterThanOrEqualTo(LEAST_SHARE);
  }
}
