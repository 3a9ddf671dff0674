package dev.kindling.engine.sql;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.session.Query;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a user is told about a query that is wrong, or beyond the engine. */
class QueryErrorsTest {
  private final SqlFixture sql = new SqlFixture(Map.of());

  @BeforeEach
  void createTable() {
    sql.sql("CREATE TABLE staff AS VALUES ('ana', 0) t(name, salary)");
  }

  @AfterEach
  void close() {
    sql.close();
  }

  @Test
  void pointsAtAnUnknownColumnAndSuggestsTheNearestFirst() {
    assertThatThrownBy(() -> sql.sql("SELECT name\nFROM staff WHERE salery > 1"))
        .hasMessageContaining("[`staff.salary`, `staff.name`]")
        .hasMessageEndingWith(
            "(line 2, position 18) ==\nFROM staff WHERE salery > 1\n                 ^^^^^^");
  }

  @Test
  void suggestsTablesAndFunctions() {
    assertThatThrownBy(() -> sql.sql("TABLE staf")).hasMessageContaining("[`staff`]");
    assertThatThrownBy(() -> sql.sql("SELECT uper(name) FROM staff"))
        .hasMessageContaining("[`upper`");
  }

  @Test
  void pointsAtTheCallThatFailsOnARow() {
    Query query = sql.sql("SELECT 1 + 10 / salary FROM staff");
    assertThatThrownBy(() -> sql.rows(query))
        .hasMessageStartingWith("[DIVIDE_BY_ZERO]")
        .hasMessageEndingWith("\n           ^^^^^^^^^^^");
  }

  @Test
  void aFailedInsertLeavesTheTableAsItWas() {
    assertThatThrownBy(
            () -> sql.sql("INSERT OVERWRITE staff SELECT 'bo', 10 div (5 - id) FROM range(10)"))
        .hasMessageStartingWith("[DIVIDE_BY_ZERO]");
    assertThat(sql.rows(sql.sql("TABLE staff"))).containsExactly(new Object[] {"ana", 0L});
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SET spark.sql.ansi.enabled=false",
        "SET spark.sql.legacy.sizeOfNull=true",
        "ALTER TABLE staff RENAME TO people",
        "SELECT 'a' COLLATE UTF8_LCASE"
      })
  void refusesByNameWhatOnlySparkCanDo(String statement) {
    assertThatThrownBy(() -> sql.sql(statement))
        .hasMessageContaining(QueryException.NOT_EMBEDDED)
        .hasMessageContaining("%engine spark");
  }

  @Test
  void refusesNestingBeyondTheStack() {
    assertThatThrownBy(() -> sql.sql("SELECT salary" + " + 1".repeat(100_000) + " FROM staff"))
        .hasMessageStartingWith("[PLAN_TOO_DEEP]");
  }

  @Test
  void takesALongChainOfConditions() {
    assertThat(
            sql.rows(
                sql.sql(
                    "SELECT name FROM staff WHERE salary = 0" + " OR salary = 1".repeat(2_000))))
        .hasSize(1);
  }

  @Test
  void aliasesThatDoubleAreComputedOnceOrRefused() {
    String doublings =
        IntStream.range(0, 40)
            .mapToObj(n -> "a%d + a%d AS a%d".formatted(n, n, n + 1))
            .collect(joining(", "));

    assertThat(sql.rows(sql.sql("SELECT id AS a0, " + doublings + " FROM range(1, 2)")).getFirst())
        .endsWith(1L << 40);
    assertThatThrownBy(() -> sql.sql("SELECT sum(id) AS a0, " + doublings + " FROM range(1, 2)"))
        .hasMessageStartingWith("[PLAN_TOO_DEEP]");
  }
}
