package dev.kindling.engine.sql.execution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Frame;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.LocalRelation;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Ranking;
import dev.kindling.engine.sql.plan.SortOrder;
import dev.kindling.engine.sql.plan.Window;
import dev.kindling.engine.sql.plan.WindowCall;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.vector.Values;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Window frames against a scan of the whole window for each row. */
class WindowsTest extends QueryFixture {
  private final Random random = new Random(4);

  @Test
  void framesHoldTheRowsThatTheirBoundsSay() {
    for (int round = 0; round < 300; round++) {
      LocalRelation table =
          randomTable(
              random,
              random.nextInt(round % 10 == 0 ? 900 : 60),
              Atomic.DOUBLE,
              Atomic.INT,
              Atomic.INT);
      var order = new SortOrder(column(table, 1), random.nextBoolean(), random.nextBoolean());
      boolean byRows = random.nextBoolean();
      Integer lower = offset();
      Integer upper = offset();
      var frame = new Frame(byRows, bound(lower, byRows, order), bound(upper, byRows, order));
      Attribute value = column(table, 2);
      List<Alias> functions =
          Stream.of(
                  call("sum", value),
                  call("max", value),
                  call("count", value),
                  call("avg", value),
                  new Ranking(
                      Ranking.Kind.NTH_VALUE,
                      List.of(value, Literal.of(2)),
                      true,
                      Atomic.INT,
                      true))
              .map(
                  function ->
                      Alias.fresh(
                          new WindowCall(
                              function, List.of(column(table, 0)), List.of(order), frame),
                          "w"))
              .toList();
      List<List<Object>> rows = rows(new Window(functions, table), FEW_PARTITIONS);

      assertThat(rows).hasSize((int) table.rowCount());
      for (List<List<Object>> window : windowsOf(rows)) {
        for (int row = 0; row < window.size(); row++) {
          List<Long> values = framed(window, row, byRows ? null : order, lower, upper);
          assertThat(window.get(row).subList(3, 8))
              .as("%s", frame)
              .containsExactly(
                  values.stream().reduce(Long::sum).orElse(null),
                  values.stream().reduce(Long::max).orElse(null),
                  (long) values.size(),
                  values.stream()
                      .reduce(Long::sum)
                      .map(sum -> (double) sum / values.size())
                      .orElse(null),
                  values.size() > 1 ? values.get(1) : null);
        }
      }
    }
  }

  @Test
  void ranksCountPlacesAndPeers() {
    Plan table = keyed(5, 3);
    List<Expr> shift = List.of(column(table, 1), Literal.of(2), Literal.of(-1L));
    List<Alias> functions =
        Stream.of(
                new Ranking(Ranking.Kind.RANK, List.of(), false, Atomic.INT, false),
                new Ranking(Ranking.Kind.DENSE_RANK, List.of(), false, Atomic.INT, false),
                new Ranking(Ranking.Kind.CUME_DIST, List.of(), false, Atomic.DOUBLE, false),
                new Ranking(Ranking.Kind.NTILE, List.of(Literal.of(2)), false, Atomic.INT, false),
                new Ranking(Ranking.Kind.LAG, shift, false, Atomic.LONG, true),
                new Ranking(Ranking.Kind.LEAD, shift, false, Atomic.LONG, true))
            .map(
                function ->
                    Alias.fresh(
                        new WindowCall(
                            function,
                            List.of(),
                            List.of(SortOrder.ascending(column(table, 1))),
                            Frame.WHOLE),
                        "w"))
            .toList();

    assertThat(rows(new Window(functions, table)).stream().map(row -> row.subList(3, 9).toString()))
        .containsExactly(
            "[1, 1, 0.4, 1, -1, 1]",
            "[1, 1, 0.4, 1, -1, 2]",
            "[3, 2, 0.6, 1, 0, 2]",
            "[4, 3, 1.0, 2, 0, -1]",
            "[4, 3, 1.0, 2, 1, -1]");
  }

  /** Null for no bound. */
  private Integer offset() {
    return random.nextInt(3) == 0 ? null : random.nextInt(-3, 4);
  }

  private static Frame.Bound bound(Integer offset, boolean byRows, SortOrder order) {
    if (offset == null || offset == 0) {
      return offset == null ? Frame.Edge.UNBOUNDED : Frame.Edge.CURRENT_ROW;
    }
    Attribute key = Attribute.fresh("key", Atomic.INT, true);
    return byRows
        ? new Frame.RowOffset(offset)
        : new Frame.KeyOffset(
            Literal.of(offset), key, call(order.ascending() ? "+" : "-", key, Literal.of(offset)));
  }

  private static Collection<List<List<Object>>> windowsOf(List<List<Object>> rows) {
    return rows.stream()
        .collect(Collectors.groupingBy(row -> Optional.ofNullable(Values.key(row.getFirst()))))
        .values();
  }

  /** The values that are not null in a row's frame, which is by rows if there is no order. */
  private static List<Long> framed(
      List<List<Object>> window, int row, SortOrder order, Integer lower, Integer upper) {
    List<Long> values = new ArrayList<>();
    Long key = (Long) window.get(row).get(1);
    for (int other = 0; other < window.size(); other++) {
      Long otherKey = (Long) window.get(other).get(1);
      boolean bothNull = order != null && key == null && otherKey == null;
      long distance =
          order == null ? other - row : position(otherKey, order) - position(key, order);
      if (bothNull
          || ((lower == null || distance >= lower) && (upper == null || distance <= upper))) {
        values.add((Long) window.get(other).get(2));
      }
    }
    values.removeIf(Objects::isNull);
    return values;
  }

  private static long position(Long key, SortOrder order) {
    if (key == null) {
      return order.nullsFirst() ? Integer.MIN_VALUE : Integer.MAX_VALUE;
    }
    return order.ascending() ? key : -key;
  }
}
