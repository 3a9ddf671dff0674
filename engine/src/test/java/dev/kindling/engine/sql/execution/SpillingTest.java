package dev.kindling.engine.sql.execution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.api.engine.ClusterShape;
import dev.kindling.engine.scheduler.Cluster;
import dev.kindling.engine.sql.plan.AggregateCall;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Join;
import dev.kindling.engine.sql.plan.JoinHint;
import dev.kindling.engine.sql.plan.JoinType;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Sort;
import dev.kindling.engine.sql.plan.SortOrder;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.TaskMetrics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/** A query gives the same rows with hardly any memory as with plenty. */
class SpillingTest extends QueryFixture {
  private final Plan table = keyed(60_000, 25_000);

  @Test
  void aSortKeepsEvenTheOrderOfTies() {
    Plan plan = new Sort(List.of(new SortOrder(column(table, 2), false, false)), true, table);
    List<List<Object>> expected = rows(plan);

    assertThat(rowsInLittleMemory(plan)).isEqualTo(expected);
  }

  @Test
  void anAggregationMergesItsPartialResults() {
    Attribute id = column(table, 0);
    var count = (AggregateCall) call("count", id);
    assertSameRows(
        aggregate(
            table,
            List.of(column(table, 2)),
            call("sum", id),
            call("first", id),
            call("collect_list", id)));
    assertSameRows(
        aggregate(
            table,
            List.of(column(table, 1)),
            call("max", column(table, 2)),
            count.with(count.arguments(), true, null)));
  }

  @Test
  void joinsOfAllTypes() {
    Plan other = keyed(50_000, 40_000);
    Expr condition =
        call(
            "and",
            call("=", column(table, 2), column(other, 2)),
            call("<", column(table, 0), column(other, 0)));
    for (JoinType type : List.of(JoinType.FULL, JoinType.RIGHT, JoinType.ANTI)) {
      JoinHint hint = type == JoinType.RIGHT ? JoinHint.MERGE : JoinHint.SHUFFLE_HASH;
      assertSameRows(join(type, table, other, condition, new Join.Hints(hint, JoinHint.NONE)));
      assertSameRows(
          join(
              type, table, other, condition, new Join.Hints(JoinHint.NONE, JoinHint.SHUFFLE_HASH)));
    }
  }

  private void assertSameRows(Plan plan) {
    cluster.reshape(new ClusterShape(2, 2, Cluster.largestBudget(2)));
    Map<List<Object>, Long> expected = counted(rows(plan));

    assertThat(counted(rowsInLittleMemory(plan)).equals(expected)).as(plan::treeString).isTrue();
  }

  private List<List<Object>> rowsInLittleMemory(Plan plan) {
    cluster.reshape(new ClusterShape(1, 1, ClusterShape.MIN_MEMORY_BYTES));
    long before = spilledBytes();
    List<List<Object>> rows = rows(plan, FEW_PARTITIONS, NO_BROADCAST);
    assertThat(spilledBytes()).isGreaterThan(before);
    return rows;
  }

  private long spilledBytes() {
    return events(Event.TaskEnded.class).stream()
        .map(ended -> ended.task().metrics())
        .filter(Objects::nonNull)
        .mapToLong(TaskMetrics::spilledBytes)
        .sum();
  }
}
