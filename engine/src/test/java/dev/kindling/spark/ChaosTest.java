package dev.kindling.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.api.engine.ClusterControl;
import dev.kindling.api.engine.ClusterShape;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.Purpose;
import dev.kindling.profile.event.Task;
import dev.kindling.spark.api.java.JavaPairRDD;
import dev.kindling.spark.api.java.JavaSparkContext;
import dev.kindling.spark.api.java.Optional;
import dev.kindling.spark.scala.Tuple2;
import dev.kindling.spark.storage.StorageLevel;
import dev.kindling.spark.util.LongAccumulator;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * Random jobs give the same result with random kills, slow-downs and failing tasks as without, and
 * with little memory as with much. {@code -Dchaos.jobs=1000} sets how many.
 */
class ChaosTest extends EngineFixture {
  private static final int JOBS = Integer.getInteger("chaos.jobs", 100);
  private static final List<StorageLevel> LEVELS =
      List.of(
          StorageLevel.MEMORY_ONLY(),
          StorageLevel.MEMORY_ONLY_SER(),
          StorageLevel.MEMORY_AND_DISK(),
          StorageLevel.MEMORY_ONLY_2(),
          StorageLevel.MEMORY_AND_DISK_SER_2(),
          StorageLevel.DISK_ONLY());

  private static volatile Saboteur saboteur;

  /** Causes faults from inside tasks, so that they always strike in mid-job. */
  private static final class Saboteur {
    private final ClusterControl cluster;
    private final Random random;
    private final List<Integer> alive = new ArrayList<>();
    private int faultsLeft = 6;

    Saboteur(ClusterControl cluster, int executors, long seed) {
      this.cluster = cluster;
      random = new Random(seed);
      IntStream.range(0, executors).forEach(alive::add);
    }

    synchronized void maybeStrike(int oneIn) {
      if (faultsLeft == 0 || random.nextInt(oneIn) > 0) {
        return;
      }
      faultsLeft--;
      int place = random.nextInt(alive.size());
      int kind = random.nextInt(5);
      if (kind == 0) {
        cluster.slow(alive.get(place), 1 + random.nextInt(8));
      } else if (kind == 1 && TaskContext.get() != null && TaskContext.get().attemptNumber() < 2) {
        throw new IllegalStateException("a passing fault");
      } else {
        if (alive.size() == 1 || random.nextBoolean()) {
          alive.add(cluster.add());
        }
        cluster.kill(alive.remove(place));
      }
    }

    synchronized void retire() {
      faultsLeft = 0;
    }
  }

  @Test
  @Timeout(900)
  void faultsChangeNoResult() {
    for (int seed = 0; seed < JOBS; seed++) {
      var random = new Random(seed);
      engine.reshape(new ClusterShape(2, 2, 1 << 26));
      saboteur = null;
      List<Object> expected = run(sc, seed);

      int executors = 2 + random.nextInt(3);
      engine.reshape(new ClusterShape(executors, 1 + random.nextInt(3), 1 << 20));
      var conf = new SparkConf().set("spark.locality.wait", "0");
      conf.set("spark.speculation", String.valueOf(random.nextBoolean()));
      saboteur = new Saboteur(engine.control().orElseThrow(), executors, seed);
      List<Object> actual = run(new JavaSparkContext(conf), seed);
      saboteur.retire();
      assertThat(actual.equals(expected)).as("seed %d gives the fault-free result", seed).isTrue();
    }
    List<Task> tasks = events(Event.TaskEnded.class).stream().map(Event.TaskEnded::task).toList();
    assertThat(events(Event.ExecutorRemoved.class)).hasSizeGreaterThan(JOBS);
    assertThat(tasks).extracting(Task::purpose).contains(Purpose.RETRY, Purpose.RECOMPUTE);
    assertThat(tasks).anyMatch(task -> task.metrics() != null && task.metrics().spilledBytes() > 0);
    assertThat(tasks).hasSameSizeAs(events(Event.TaskStarted.class));
  }

  private static List<Object> run(JavaSparkContext context, int seed) {
    var random = new Random(~seed);
    int records = random.nextBoolean() ? 300 : 12_000;
    List<JavaPairRDD<Integer, Long>> rdds = new ArrayList<>();
    rdds.add(
        context
            .parallelize(IntStream.range(0, records).boxed().toList(), 2 + random.nextInt(6))
            .mapToPair(n -> new Tuple2<>(n % (records / 2), (long) n)));
    for (int step = 2 + random.nextInt(5); step > 0; step--) {
      JavaPairRDD<Integer, Long> next =
          exposed(step(rdds.getLast(), rdds.get(random.nextInt(rdds.size())), random), records);
      rdds.add(
          random.nextInt(3) == 0 ? next.persist(LEVELS.get(random.nextInt(LEVELS.size()))) : next);
    }
    List<Object> results = new ArrayList<>(List.of(rdds.getLast().collect()));
    strike(2);
    LongAccumulator sum = context.sc().longAccumulator();
    exposed(rdds.get(random.nextInt(rdds.size())), records).foreach(pair -> sum.add(pair._2));
    results.add(sum.value());
    results.add(rdds.getLast().collect());
    return results;
  }

  /** Coalescing is to one partition, since its groups depend on what is cached, as on Spark. */
  private static JavaPairRDD<Integer, Long> step(
      JavaPairRDD<Integer, Long> rdd, JavaPairRDD<Integer, Long> other, Random random) {
    int parts = 1 + random.nextInt(6);
    List<Supplier<JavaPairRDD<Integer, Long>>> steps =
        List.of(
            () -> rdd.reduceByKey(Long::sum, parts),
            () -> rdd.groupByKey(parts).mapValues(values -> (long) values.hashCode()),
            () -> rdd.repartition(parts),
            () -> rdd.coalesce(1),
            () -> rdd.sortByKey(random.nextBoolean(), parts),
            () -> rdd.distinct(parts),
            () -> rdd.union(other),
            () -> rdd.subtractByKey(other.filter(pair -> pair._1 % 3 == 0), parts),
            () -> rdd.zipWithIndex().mapToPair(pair -> new Tuple2<>(pair._1._1, pair._2)),
            () -> rdd.mapToPair(pair -> new Tuple2<>((int) (pair._2 % 5000), (long) pair._1)),
            () -> rdd.mapValues(n -> new long[] {n}).repartition(parts).mapValues(box -> box[0]),
            () ->
                rdd.leftOuterJoin(other.reduceByKey(Math::max), parts)
                    .mapValues(ChaosTest::sumOfBoth));
    return steps.get(random.nextInt(steps.size())).get();
  }

  private static long sumOfBoth(Tuple2<Long, Optional<Long>> sides) {
    return sides._1 + sides._2.or(0L);
  }

  private static JavaPairRDD<Integer, Long> exposed(JavaPairRDD<Integer, Long> rdd, int records) {
    return rdd.mapValues(
        value -> {
          strike(records);
          return value;
        });
  }

  private static void strike(int oneIn) {
    Saboteur current = saboteur;
    if (current != null) {
      current.maybeStrike(oneIn);
    }
  }
}
