package dev.kindling.engine.sql;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.engine.sql.plan.Trees;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** A constant divisor takes a shorter way than a column does. */
class RemaindersTest {
  @Property(seed = "11", tries = 60)
  void areJavas(
      @ForAll @Size(min = 2, max = 40) List<Long> values, @ForAll @IntRange(min = 1) int divisor) {
    List<Long> all =
        Trees.concat(
            values, List.of(Long.MIN_VALUE, Long.MAX_VALUE, (long) divisor, (long) -divisor));
    String rows = all.stream().map(value -> "(" + value + "L)").collect(joining(", "));
    try (var sql = new SqlFixture(Map.of())) {
      List<Object[]> results =
          sql.rows(
              sql.sql(
                  "SELECT n, n %% %d, pmod(n, %d) FROM VALUES %s t(n)"
                      .formatted(divisor, divisor, rows)));

      assertThat(results)
          .containsExactlyElementsOf(
              all.stream()
                  .map(n -> new Object[] {n, n % divisor, (long) Math.floorMod(n, divisor)})
                  .toList());
    }
  }
}
