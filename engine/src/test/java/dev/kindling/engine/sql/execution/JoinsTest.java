package dev.kindling.engine.sql.execution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.operator.Batches;
import dev.kindling.engine.sql.plan.EvalContext;
import dev.kindling.engine.sql.plan.Evaluator;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprCompiler;
import dev.kindling.engine.sql.plan.Join;
import dev.kindling.engine.sql.plan.JoinHint;
import dev.kindling.engine.sql.plan.JoinType;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.LocalRelation;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.profile.event.Event;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Every strategy against a nested loop over boxed rows. */
class JoinsTest extends QueryFixture {
  private static final List<SqlType> KEY_TYPES =
      List.of(Atomic.LONG, Atomic.DOUBLE, Atomic.STRING, new ArrayOf(Atomic.LONG, true));

  @Test
  void allStrategiesAgreeWithANestedLoop() {
    var random = new Random(1);
    Set<String> seen = new HashSet<>();
    for (int round = 0; round < 1500; round++) {
      JoinType type = pick(random, List.of(JoinType.values()));
      SqlType key = pick(random, KEY_TYPES);
      int most = type == JoinType.SINGLE ? 5 : round % 25 == 0 ? 400 : 25;
      LocalRelation left = randomTable(random, random.nextInt(most), key, Atomic.INT);
      LocalRelation right = randomTable(random, random.nextInt(most), key, Atomic.INT);
      var hints = new Join.Hints(hint(random), hint(random));
      Join join = join(type, left, right, condition(random, left, right), hints);
      QueryRun run =
          prepare(
              join,
              FEW_PARTITIONS,
              "spark.sql.adaptive.enabled=" + random.nextBoolean(),
              "spark.sql.autoBroadcastJoinThreshold=" + pick(random, List.of(-1, 200)));
      List<List<Object>> expected = nestedLoop(join, left, right);
      if (type == JoinType.SINGLE && expected.size() > left.rowCount()) {
        assertThatThrownBy(() -> rows(run))
            .isInstanceOf(QueryException.class)
            .hasMessageContaining("SCALAR_SUBQUERY_TOO_MANY_ROWS");
      } else {
        assertThat(counted(rows(run))).as(() -> run.explain(false)).isEqualTo(counted(expected));
      }
      seen.addAll(operators(run));
    }
    assertThat(seen)
        .contains(
            "BroadcastHashJoin",
            "ShuffledHashJoin",
            "SortMergeJoin",
            "BroadcastNestedLoopJoin",
            "CartesianProduct");
  }

  @Test
  void aJoinSaysWhyItWasChosen() {
    Plan left = keyed(1_000_000_000, 10);
    Plan right = keyed(10, 10);
    Join join = Join.of(JoinType.INNER, left, right, call("=", column(left, 1), column(right, 1)));

    assertThat(prepare(join, NOT_ADAPTIVE).snapshot().reason())
        .contains("right side", "broadcast threshold");
    assertThat(prepare(join, NOT_ADAPTIVE, NO_BROADCAST).snapshot().reason())
        .contains("switched off");
  }

  @Test
  void equalSidesShareOneShuffle() {
    Plan left = keyed(100, 100);
    Plan right = keyed(100, 100);
    Join join = Join.of(JoinType.INNER, left, right, call("=", column(left, 1), column(right, 1)));
    QueryRun run = prepare(join, NO_BROADCAST);

    assertThat(rows(run)).hasSize(100);
    assertThat(run.explain(false)).containsOnlyOnce("ReusedExchange");
    assertThat(events(Event.JobEnded.class)).hasSize(2);
  }

  private static Expr condition(Random random, Plan left, Plan right) {
    Expr equal = call("=", column(left, 0), column(right, 0));
    Expr less = call("<", column(left, 1), column(right, 1));
    Expr same = call("<=>", column(right, 1), column(left, 1));
    return pick(
        random,
        List.of(
            equal,
            same,
            less,
            call("and", equal, less),
            call("and", equal, same),
            call("or", equal, call("isnull", equal)),
            Literal.TRUE));
  }

  private static List<List<Object>> nestedLoop(Join join, LocalRelation left, LocalRelation right) {
    Evaluator condition =
        new ExprCompiler(
                Trees.concat(left.output(), right.output()), EvalContext.onDriver(Instant.EPOCH))
            .compile(join.condition());
    Batch lefts = Batches.concat(left.batches(), left.output());
    Batch rights = Batches.concat(right.batches(), right.output());
    List<Object> nulls = Arrays.asList(null, null);
    List<List<Object>> rows = new ArrayList<>();
    var matched = new BitSet();
    for (int row = 0; row < lefts.size(); row++) {
      Batch pairs =
          lefts
              .select(Collections.nCopies(rights.size(), row).stream().mapToInt(at -> at).toArray())
              .beside(rights);
      int[] matches = condition.select(pairs);
      Arrays.stream(matches).forEach(matched::set);
      List<Object> own = Arrays.asList(lefts.row(row));
      if (join.type() == JoinType.EXISTENCE) {
        rows.add(Trees.concat(own, List.of(matches.length > 0)));
      } else if (!join.type().hasRightColumns()) {
        rows.addAll(
            (matches.length > 0) == (join.type() == JoinType.SEMI) ? List.of(own) : List.of());
      } else if (matches.length == 0 && join.type().keepsUnmatchedLeft()) {
        rows.add(Trees.concat(own, nulls));
      } else {
        rows.addAll(boxed(List.of(pairs.select(matches))));
      }
    }
    IntStream.range(0, rights.size())
        .filter(row -> join.type().keepsUnmatchedRight() && !matched.get(row))
        .forEach(row -> rows.add(Trees.concat(nulls, Arrays.asList(rights.row(row)))));
    return rows;
  }

  private static JoinHint hint(Random random) {
    return random.nextBoolean() ? JoinHint.NONE : pick(random, List.of(JoinHint.values()));
  }

  private static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
