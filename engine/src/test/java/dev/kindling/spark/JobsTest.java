package dev.kindling.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindling.spark.api.java.JavaRDD;
import dev.kindling.spark.api.java.JavaSparkContext;
import dev.kindling.spark.broadcast.Broadcast;
import dev.kindling.spark.scala.Tuple2;
import dev.kindling.spark.scala.Tuple3;
import dev.kindling.spark.sql.SparkSession;
import dev.kindling.spark.storage.StorageLevel;
import dev.kindling.spark.util.LongAccumulator;
import java.io.Serializable;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JobsTest extends EngineFixture {
  record Basket(String owner, List<String> items) implements Serializable {}

  static final class Counter implements Serializable {
    int count;
  }

  @Test
  void reusedMutableObjectCrossesAShuffleWithEachOfItsStates() {
    var counter = new Counter();
    JavaRDD<Counter> reused =
        numbers(4, 2)
            .map(
                _ -> {
                  counter.count++;
                  return counter;
                });
    assertThat(reused.repartition(3).map(copy -> copy.count).collect())
        .containsExactlyInAnyOrder(1, 2, 1, 2);
    assertThat(counter.count).isZero();
  }

  @Test
  void valuesOfManyKindsSurviveAsBytes() {
    List<Object> values =
        List.of(
            Collections.unmodifiableList(new ArrayList<>(List.of(1))),
            Stream.of("a", null).toList(),
            UUID.randomUUID(),
            new Tuple2<>("café ?", "€ \ud83d alone"),
            new Tuple2<>(-0.0, Long.MIN_VALUE),
            new Basket("ana", new ArrayList<>(List.of("tea"))),
            new TreeSet<>(Set.of(2, 1)),
            Map.of(1, Set.of()),
            Arrays.asList(1, 2),
            new LinkedHashMap<>(Map.of("k", 1.5)),
            new Tuple3<>(TimeUnit.DAYS, Duration.ZERO, Instant.EPOCH));
    assertThat(
            sc.parallelize(values).persist(StorageLevel.MEMORY_ONLY_SER()).repartition(2).collect())
        .containsExactlyInAnyOrderElementsOf(values);
  }

  @Test
  void deepLineagesAndWideShufflesRun() {
    JavaRDD<Integer> rdd = numbers(4, 2);
    for (int round = 0; round < 3000; round++) {
      rdd = round % 3 == 0 ? rdd.coalesce(1).cache() : rdd.map(n -> n + 1);
    }
    assertThat(rdd.collect()).containsExactly(2000, 2001, 2002, 2003);
    assertThat(numbers(4000, 2000).distinct().count()).isEqualTo(4000);
  }

  @Test
  void jobsOfSeveralThreadsComputeACachedPartitionOnce() {
    LongAccumulator computed = sc.sc().longAccumulator();
    JavaRDD<Integer> cached =
        numbers(100, 8)
            .map(
                n -> {
                  computed.add(1);
                  return n;
                })
            .cache();
    try (ExecutorService drivers = Executors.newFixedThreadPool(4)) {
      assertThat(
              Stream.generate(() -> CompletableFuture.supplyAsync(cached::count, drivers))
                  .limit(8)
                  .toList())
          .extracting(CompletableFuture::join)
          .containsOnly(100L);
    }
    assertThat(computed.value()).isEqualTo(100);
  }

  @Test
  void ownSessionHasItsOwnDefaultsAndStopsAlone() {
    try (SparkSession session = SparkSession.builder().master("local[3]").getOrCreate()) {
      assertThat(
              new JavaSparkContext(session.sparkContext())
                  .parallelize(List.of(1))
                  .getNumPartitions())
          .isEqualTo(3);
    }
    Broadcast<String> greeting = sc.broadcast("hello ");
    assertThat(
            sc.parallelize(List.of(1))
                .map(_ -> greeting.value() + TaskContext.getPartitionId())
                .collect())
        .containsExactly("hello 3");
  }

  @Test
  void broadcastGoesWhenUnreachableOrDestroyed() {
    Broadcast<int[]> destroyed = sc.broadcast(new int[1]);
    List<WeakReference<int[]>> values =
        List.of(usedInAJob(destroyed), usedInAJob(sc.broadcast(new int[1])));
    destroyed.destroy();
    for (int round = 0;
        round < 100 && !values.stream().allMatch(value -> value.refersTo(null));
        round++) {
      System.gc();
    }

    assertThat(values).allMatch(value -> value.refersTo(null));
    assertThatThrownBy(destroyed::value).hasMessageContaining("after it was destroyed");
  }

  private WeakReference<int[]> usedInAJob(Broadcast<int[]> broadcast) {
    assertThat(numbers(4, 2).map(_ -> broadcast.value().length).collect()).containsOnly(1);
    return new WeakReference<>(broadcast.value());
  }

  @Test
  void shuffleOutputGoesWithItsRdd() {
    WeakReference<String> shuffled =
        new WeakReference<>(numbers(1, 1).map(n -> "record " + n).repartition(1).first());
    for (int round = 0; round < 100 && !shuffled.refersTo(null); round++) {
      System.gc();
    }
    assertThat(shuffled.get()).isNull();
  }
}
