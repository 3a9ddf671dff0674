package dev.kindling.engine.sql.execution;

import dev.kindling.api.engine.EngineHost;
import dev.kindling.engine.data.Records;
import dev.kindling.engine.scheduler.Cluster;
import dev.kindling.engine.sql.explain.PlanSnapshot;
import dev.kindling.engine.sql.function.Functions;
import dev.kindling.engine.sql.plan.Aggregate;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Join;
import dev.kindling.engine.sql.plan.JoinType;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.LocalRelation;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.Range;
import dev.kindling.engine.sql.settings.SqlSettings;
import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Rows;
import dev.kindling.profile.event.CallSite;
import dev.kindling.profile.event.Event;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;

/** Runs hand-built plans on a cluster of its own, and keeps the events that it reports. */
@Timeout(120)
abstract class QueryFixture implements EngineHost {
  static final Functions FUNCTIONS = Functions.under(SqlSettings.DEFAULTS);
  static final String NO_BROADCAST = "spark.sql.autoBroadcastJoinThreshold=-1";
  static final String NOT_ADAPTIVE = "spark.sql.adaptive.enabled=false";
  static final String FEW_PARTITIONS = "spark.sql.shuffle.partitions=3";

  private final Queue<Event> events = new ConcurrentLinkedQueue<>();
  final Cluster cluster = new Cluster(this, IllegalStateException::new);

  @AfterEach
  void closeCluster() {
    cluster.close();
  }

  @Override
  public void report(Event event) {
    events.add(event);
  }

  @Override
  public ClassLoader cellClasses() {
    return getClass().getClassLoader();
  }

  @Override
  public Optional<CallSite> callSite() {
    return Optional.empty();
  }

  <E extends Event> List<E> events(Class<E> type) {
    return events.stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** Each setting is written as {@code key=value}. */
  static QueryRun prepare(Plan plan, String... settings) {
    Map<String, String> given =
        Arrays.stream(settings)
            .map(setting -> setting.split("="))
            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    return new QueryRun(plan, new SqlSettings(given), 4, Instant.EPOCH);
  }

  List<List<Object>> rows(Plan plan, String... settings) {
    return rows(prepare(plan, settings));
  }

  List<List<Object>> rows(QueryRun run) {
    return boxed(run.collect(cluster.call("collect")));
  }

  static List<List<Object>> boxed(List<Batch> batches) {
    return Records.toList(Records.map(Rows.of(batches.iterator()), Arrays::asList));
  }

  /** For comparing rows in any order. */
  static Map<List<Object>, Long> counted(List<List<Object>> rows) {
    return rows.stream().collect(Collectors.groupingBy(row -> row, Collectors.counting()));
  }

  static List<String> operators(QueryRun run) {
    return run.snapshot().flatten().map(PlanSnapshot::name).toList();
  }

  /** Columns of these types, with few distinct values and the awkward ones among them. */
  static LocalRelation randomTable(Random random, int size, SqlType... types) {
    List<Attribute> columns =
        Arrays.stream(types).map(type -> Attribute.fresh("c", type, true)).toList();
    List<Object[]> rows =
        Stream.generate(() -> Arrays.stream(types).map(type -> randomValue(random, type)).toArray())
            .limit(size)
            .toList();
    return LocalRelation.of(columns, rows);
  }

  static Range range(long size) {
    return new Range(Attribute.fresh("id", Atomic.LONG, false), 0, size, 1, 4);
  }

  /** So many ids, each with a key in no order and that key as a string. */
  static Plan keyed(long size, long keys) {
    Range range = range(size);
    Expr key = call("%", call("*", range.id(), Literal.of(7919L)), Literal.of(keys));
    Expr text = FUNCTIONS.coerce(key, Atomic.STRING);
    return Project.of(
        List.of(range.id(), Alias.fresh(key, "key"), Alias.fresh(text, "text")), range);
  }

  static Attribute column(Plan plan, int index) {
    return plan.output().get(index);
  }

  static Expr call(String function, Expr... arguments) {
    return FUNCTIONS.call(function, arguments);
  }

  static Aggregate aggregate(Plan input, List<Attribute> keys, Expr... calls) {
    return new Aggregate(
        keys, Arrays.stream(calls).map(call -> Alias.fresh(call, "result")).toList(), input);
  }

  static Join join(JoinType type, Plan left, Plan right, Expr condition, Join.Hints hints) {
    Attribute exists =
        type == JoinType.EXISTENCE ? Attribute.fresh("exists", Atomic.BOOLEAN, false) : null;
    return new Join(type, left, right, condition, hints, exists, false);
  }

  private static Object randomValue(Random random, SqlType type) {
    List<?> values =
        switch (type) {
          case Atomic.DOUBLE -> List.of(Double.NaN, -0.0, 0.0, 1.5, -1.5, Double.NEGATIVE_INFINITY);
          case Atomic.STRING ->
              List.of(
                  "",
                  "a",
                  "a\0",
                  "abcdefgh",
                  "abcdefghi",
                  "abcdefghj",
                  "é",
                  random.nextInt(50) == 0 ? "\uD83D\uDE00" : "b");
          case Atomic.LONG -> List.of(Long.MIN_VALUE, -1L, 0L, 1L, 1L << 32, Long.MAX_VALUE);
          case ArrayOf _ ->
              List.of(List.of(), List.of(1L), List.of(1L, 2L), Arrays.asList(1L, null));
          default -> LongStream.range(-3, 9).boxed().toList();
        };
    return random.nextInt(8) == 0 ? null : values.get(random.nextInt(values.size()));
  }
}
