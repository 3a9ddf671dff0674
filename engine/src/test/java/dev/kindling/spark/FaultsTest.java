package dev.kindling.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindling.api.engine.ClusterControl;
import dev.kindling.api.engine.ClusterShape;
import dev.kindling.api.engine.EngineException;
import dev.kindling.engine.data.Records;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.Purpose;
import dev.kindling.spark.api.java.JavaDoubleRDD;
import dev.kindling.spark.api.java.JavaPairRDD;
import dev.kindling.spark.api.java.JavaRDD;
import dev.kindling.spark.api.java.JavaSparkContext;
import dev.kindling.spark.api.java.function.VoidFunction;
import dev.kindling.spark.scala.Tuple2;
import dev.kindling.spark.storage.StorageLevel;
import dev.kindling.spark.util.LongAccumulator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FaultsTest extends EngineFixture {
  private static volatile ClusterControl cluster;
  private static volatile CountDownLatch gate;

  @BeforeEach
  void takeControl() {
    engine.reshape(new ClusterShape(2, 1, 1 << 26));
    cluster = engine.control().orElseThrow();
  }

  @Test
  void onlyLostShuffleOutputIsComputedAgain() {
    JavaPairRDD<Integer, Integer> sums =
        numbers(60, 6).keyBy(n -> n % 4).reduceByKey(Integer::sum, 2);
    Map<Integer, Integer> before = sums.collectAsMap();
    List<Integer> onVictim = partitions(ended -> ended.stageId() == 0 && ranOn(ended, "1"));
    cluster.kill(1);
    assertThat(sums.collectAsMap()).isEqualTo(before);
    assertThat(partitions(ended -> ended.stageId() == 2)).isNotEmpty().isEqualTo(onVictim);
    assertThat(partitions(ended -> ended.task().purpose() == Purpose.RECOMPUTE))
        .isEqualTo(onVictim);
  }

  @Test
  void onlyLostBlocksAreComputedAgainAndAReplicaSavesThat() {
    LongAccumulator single = sc.sc().longAccumulator();
    LongAccumulator replicated = sc.sc().longAccumulator();
    JavaRDD<Integer> once = counted(single).cache();
    JavaRDD<Integer> twice = counted(replicated).persist(StorageLevel.MEMORY_ONLY_2());
    once.count();
    int lost = partitions(ended -> ranOn(ended, "0")).size();
    twice.count();
    cluster.kill(0);
    assertThat(once.count() + twice.count()).isEqualTo(12);
    assertThat(single.value()).isEqualTo(6 + lost);
    assertThat(replicated.value()).isEqualTo(6);
    assertThat(partitions(ended -> ended.recomputedOperators().contains(once.id()))).hasSize(lost);
  }

  @Test
  void killInMidJobFailsTheFetchAndTheStageResumes() {
    JavaRDD<Integer> dealt = numbers(100, 4).repartition(6);
    assertThat(dealt.map(n -> killOnce(TaskContext.getPartitionId() == 2, n)).collect())
        .containsExactlyInAnyOrderElementsOf(numbers(100, 1).collect());
    assertThat(events(Event.OutputLost.class))
        .extracting(Event.OutputLost::stageId)
        .containsExactly(0);
    assertThat(events(Event.StageStarted.class))
        .extracting(Event.StageStarted::stageId)
        .startsWith(0, 1, 0, 1);
  }

  @Test
  void functionThatSwallowsAFetchFailureLosesNoRecord() {
    JavaRDD<Integer> careless =
        numbers(100, 4)
            .repartition(1)
            .mapPartitions(
                records -> {
                  List<Integer> kept = new ArrayList<>();
                  try {
                    records.forEachRemaining(n -> kept.add(killOnce(true, n)));
                  } catch (RuntimeException _) {
                    // As people do to skip bad records.
                  }
                  return kept.iterator();
                });
    assertThat(careless.cache().count()).isEqualTo(100);
    assertThat(events(Event.OutputLost.class)).hasSize(1);
  }

  @Test
  void repartitionOfInputWithNoFixedOrderLosesAndDoublesNothing() {
    LongAccumulator seen = sc.sc().longAccumulator();
    List<Integer> all = numbers(1000, 1).collect();
    JavaRDD<Integer> dealt = unordered().repartition(8).cache();
    dealt.foreach(n -> seen.add(killOnce(TaskContext.getPartitionId() == 5, n)));
    assertThat(seen.count()).isEqualTo(1000);
    assertThat(seen.value()).isEqualTo(999 * 500);
    assertThat(dealt.collect()).containsExactlyInAnyOrderElementsOf(all);
  }

  @Test
  void actionsOfSeveralJobsOrStepsNeverMixOldAndNewOutput() {
    JavaDoubleRDD doomed =
        unordered().repartition(8).mapToDouble(n -> killOnce(TaskContext.getPartitionId() == 5, n));
    assertThat(Math.round(doomed.sumApprox(60_000).getFinalValue().mean())).isEqualTo(999 * 500);

    engine.reshape(new ClusterShape(2, 1, 1 << 26));
    assertThat(
            unordered()
                .repartition(8)
                .map(n -> killOnce(TaskContext.getPartitionId() == 5, n))
                .take(1000))
        .hasSize(1000)
        .doesNotHaveDuplicates();

    Iterator<Integer> oneByOne = unordered().repartition(8).toLocalIterator();
    oneByOne.next();
    cluster.add();
    cluster.kill(0);
    assertThatThrownBy(() -> Records.toList(oneByOne)).hasMessageContaining("lose or double");
  }

  @Test
  void errorInTheSchedulerFailsTheJobAndKeepsTheCores() {
    failOnce(Event.TaskEnded.class, new OutOfMemoryError("full"));
    assertThatThrownBy(() -> numbers(4, 4).count()).hasCauseInstanceOf(OutOfMemoryError.class);
    assertThat(numbers(4, 4).count()).isEqualTo(4);
  }

  @Test
  void randomSaltStaysWholeAcrossALossBetweenJobs() {
    JavaPairRDD<Integer, Integer> counts =
        numbers(1000, 4)
            .mapToPair(_ -> new Tuple2<>(new Random().nextInt(50), 1))
            .reduceByKey(Integer::sum, 6)
            .cache();
    counts.count();
    cluster.kill(1);
    assertThat(counts.values().reduce(Integer::sum)).isEqualTo(1000);
  }

  @Test
  void jobsThatShareAShuffleSurviveKillsTogether() {
    engine.reshape(new ClusterShape(2, 2, 1 << 20));
    JavaRDD<Integer> shared =
        numbers(30_000, 6).repartition(5).persist(StorageLevel.MEMORY_AND_DISK()).distinct(4);
    try (ExecutorService drivers = Executors.newFixedThreadPool(4)) {
      List<CompletableFuture<Long>> jobs = new ArrayList<>();
      for (int round = 0; round < 40; round++) {
        boolean kills = round % 2 == 0;
        jobs.add(
            CompletableFuture.supplyAsync(
                () -> {
                  if (kills) {
                    cluster.kill(cluster.add() - 2);
                  }
                  return shared.count();
                },
                drivers));
      }
      assertThat(jobs).extracting(CompletableFuture::join).containsOnly(30_000L);
    }
  }

  @Test
  void failingTaskIsRetriedAndCountedOnce() {
    LongAccumulator seen = sc.sc().longAccumulator("seen");
    assertThat(seen.name().get()).isEqualTo("seen");
    VoidFunction<Integer> flaky =
        n -> {
          seen.add(1);
          if (n == 7 && TaskContext.get().attemptNumber() < 3) {
            throw new IOException("flaky");
          }
        };
    numbers(10, 2).foreach(flaky);
    assertThat(seen.value()).isEqualTo(10);
    assertThat(partitions(ended -> ended.task().purpose() == Purpose.RETRY))
        .containsExactly(1, 1, 1);

    var strict = new JavaSparkContext(new SparkConf().set("spark.task.maxFailures", "2"));
    assertThatThrownBy(() -> strict.parallelize(List.of(7), 1).foreach(flaky))
        .hasMessageContaining("failed 2 times");
    var confused = new JavaSparkContext(new SparkConf().set("spark.speculation", "yes"));
    assertThatThrownBy(() -> confused.parallelize(List.of(7)).count())
        .hasMessageContaining("spark.speculation cannot be 'yes'");
  }

  @Test
  void badSettingIsRefusedAsItIsSet() {
    System.setProperty("spark.task.maxFailures", "zero");
    try {
      assertThatThrownBy(() -> engine.reconfigure(Set.of("spark.task.maxFailures")))
          .isInstanceOf(EngineException.class)
          .hasMessageContaining("'zero'");
    } finally {
      System.clearProperty("spark.task.maxFailures");
    }
  }

  @Test
  void speculativeCopyOvertakesAStraggler() {
    var context = new JavaSparkContext(new SparkConf().set("spark.speculation", "true"));
    LongAccumulator seen = context.sc().longAccumulator();
    cluster.slow(0, 1_000_000);
    context
        .parallelize(List.of(1, 2, 3, 4), 4)
        .foreach(
            n -> {
              Thread.sleep(5);
              seen.add(n);
            });
    assertThat(seen.value()).isEqualTo(10);
    assertThat(events(Event.TaskEnded.class))
        .extracting(Event.TaskEnded::task)
        .filteredOn(task -> task.partition() == 0)
        .extracting(task -> task.purpose() + " " + task.outcome() + " on " + task.slot().executor())
        .containsExactly("SPECULATIVE SUCCEEDED on 1", "FIRST CANCELLED on 0");
  }

  @Test
  void tasksRunWhereTheirBlocksAre() {
    var patient = new JavaSparkContext(new SparkConf().set("spark.locality.wait", "60s"));
    JavaRDD<Integer> cached = patient.parallelize(List.of(1, 2, 3, 4, 5, 6, 7, 8), 8).cache();
    cached.count();
    assertThat(cluster.add()).isEqualTo(2);
    cached.map(n -> n + 1).count();
    for (String executor : List.of("0", "1", "2")) {
      assertThat(partitions(ended -> ended.stageId() == 1 && ranOn(ended, executor)))
          .isEqualTo(partitions(ended -> ended.stageId() == 0 && ranOn(ended, executor)));
    }
  }

  @Test
  void jobWaitsForAnExecutorWhenAllAreKilled() throws InterruptedException {
    gate = new CountDownLatch(1);
    CompletableFuture<Long> job =
        CompletableFuture.supplyAsync(
            () ->
                numbers(1, 1)
                    .filter(
                        _ -> {
                          gate.countDown();
                          Thread.sleep(TaskContext.get().attemptNumber() == 0 ? Long.MAX_VALUE : 0);
                          return true;
                        })
                    .count());
    gate.await();
    cluster.kill(1);
    cluster.kill(0);
    cluster.add();
    assertThat(job.join()).isEqualTo(1);
    assertThatThrownBy(() -> cluster.kill(7))
        .hasMessageContaining("no executor 7")
        .hasMessageContaining("[2]");
    assertThatThrownBy(() -> cluster.slow(0, 2)).hasMessageContaining("has been killed");
    assertThatThrownBy(() -> cluster.slow(2, Double.NaN)).hasMessageContaining("from 1");
  }

  private JavaRDD<Integer> unordered() {
    return numbers(1000, 4)
        .mapPartitions(
            records -> {
              List<Integer> list = Records.toList(records);
              Collections.shuffle(list);
              return list.iterator();
            });
  }

  private JavaRDD<Integer> counted(LongAccumulator calls) {
    return numbers(6, 6)
        .map(
            n -> {
              calls.add(1);
              return n;
            });
  }

  private static int killOnce(boolean due, int record) {
    if (due) {
      cluster.kill(1);
    }
    return record;
  }

  private static boolean ranOn(Event.TaskEnded ended, String executor) {
    return ended.task().slot().executor().equals(executor);
  }

  private List<Integer> partitions(Predicate<Event.TaskEnded> which) {
    return events(Event.TaskEnded.class).stream()
        .filter(which)
        .map(ended -> ended.task().partition())
        .sorted()
        .toList();
  }
}
