package dev.kindling.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindling.api.engine.ClusterShape;
import dev.kindling.engine.data.Records;
import dev.kindling.profile.event.BlockState;
import dev.kindling.profile.event.Event;
import dev.kindling.spark.api.java.JavaPairRDD;
import dev.kindling.spark.api.java.JavaRDD;
import dev.kindling.spark.api.java.JavaSparkContext;
import dev.kindling.spark.scala.Tuple2;
import dev.kindling.spark.storage.StorageLevel;
import dev.kindling.spark.util.LongAccumulator;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MemoryTest extends EngineFixture {
  private static final int MEBIBYTE = 1 << 20;

  static final class Reading implements Serializable {
    int value;
    final List<Integer> history = new ArrayList<>();
  }

  static final class Holder {
    int value;
  }

  @BeforeEach
  void shrink() {
    engine.reshape(new ClusterShape(1, 1, MEBIBYTE));
  }

  @Test
  void levelsKeepDifferentForms() {
    engine.reshape(new ClusterShape(2, 1, MEBIBYTE));
    assertThat(stored(StorageLevel.MEMORY_ONLY(), 1000)).containsExactly(BlockState.OBJECTS);
    assertThat(stored(StorageLevel.MEMORY_ONLY_SER(), 1000)).containsExactly(BlockState.BYTES);
    assertThat(stored(StorageLevel.DISK_ONLY(), 1000)).containsExactly(BlockState.DISK);
    assertThat(stored(StorageLevel.DISK_ONLY_3(), 1000))
        .containsExactly(BlockState.DISK, BlockState.DISK);
    assertThat(stored(StorageLevel.MEMORY_ONLY_2(), 1000))
        .containsExactly(BlockState.OBJECTS, BlockState.OBJECTS);
    assertThat(stored(StorageLevel.MEMORY_ONLY(), 100_000)).isEmpty();
    assertThat(stored(StorageLevel.MEMORY_ONLY_SER(), 100_000)).containsExactly(BlockState.BYTES);
    assertThat(stored(StorageLevel.MEMORY_AND_DISK(), 100_000)).containsExactly(BlockState.DISK);
  }

  @Test
  void evictedPartitionGoesToDiskIfItsLevelHasOne() {
    LongAccumulator computed = sc.sc().longAccumulator();
    JavaRDD<Integer> first =
        numbers(40_000, 1).filter(_ -> count(computed)).persist(StorageLevel.MEMORY_AND_DISK());
    first.count();
    numbers(40_000, 1).cache().count();
    assertThat(statesOf(first)).containsExactly(BlockState.OBJECTS, BlockState.DISK);
    assertThat(first.collect()).isEqualTo(IntStream.range(0, 40_000).boxed().toList());
    assertThat(computed.value()).isEqualTo(40_000);
  }

  @Test
  void tasksPushTheCacheOutOfOnlyHalfOfTheBudget() {
    JavaRDD<Integer> cached = numbers(48_000, 12).cache();
    cached.count();
    numbers(100_000, 1).distinct().count();
    assertThat(statesOf(cached)).filteredOn(BlockState.EVICTED::equals).hasSizeBetween(3, 6);
    assertThat(cached.count()).isEqualTo(48_000);
  }

  @Test
  void spillingChangesNeitherResultsNorTheirOrder() {
    List<List<?>> spilled = wideResults();
    long spilledBytes = spilledBytes();
    engine.reshape(new ClusterShape(1, 1, 256 * MEBIBYTE));
    assertThat(wideResults().equals(spilled)).isTrue();
    assertThat(spilledBytes).isPositive().isEqualTo(spilledBytes());
    assertThat(events(Event.MemoryUpdated.class).getLast().executionBytes()).isZero();
  }

  @Test
  void budgetIsKeptWhileSortingManyTimesItsSize() {
    JavaRDD<Integer> sorted = numbers(1_500_000, 2).sortBy(n -> -n, true, 1);
    assertThat(sorted.zipWithIndex().filter(pair -> pair._1 + pair._2 != 1_499_999).count())
        .isZero();
    assertThat(events(Event.MemoryUpdated.class))
        .allMatch(use -> use.executionBytes() <= MEBIBYTE && use.shuffleBytes() <= MEBIBYTE)
        .anyMatch(use -> use.shuffleDiskBytes() > 10 * MEBIBYTE);
  }

  @Test
  void hotKeyRunsGroupByKeyOutOfMemoryButNotReduceByKey() {
    JavaPairRDD<String, Integer> clicks =
        numbers(200_000, 2).mapToPair(_ -> new Tuple2<>("home", 1));
    assertThatThrownBy(() -> clicks.groupByKey().count())
        .isInstanceOf(SparkException.class)
        .hasMessageContainingAll("ran out of memory", "key home", "reduceByKey");
    assertThatThrownBy(
            () ->
                clicks
                    .aggregateByKey(new ArrayList<Integer>(), MemoryTest::with, MemoryTest::withAll)
                    .count())
        .hasMessageContaining("ran out of memory");
    assertThat(clicks.reduceByKey(Integer::sum).collect())
        .containsExactly(new Tuple2<>("home", 200_000));
  }

  @Test
  void resultTooLargeForTheDriverIsRefused() {

    var modest = new JavaSparkContext(new SparkConf().set("spark.driver.maxResultSize", "1k"));
    assertThatThrownBy(() -> modest.parallelize(List.of("x".repeat(2000))).collect())
        .hasMessageContaining("spark.driver.maxResultSize");
  }

  @Test
  void sharedValueIsChargedOnceAndOpaqueOnesInFull() {
    String page = "x".repeat(100_000);
    JavaPairRDD<Integer, String> copies = numbers(20_000, 2).mapToPair(_ -> new Tuple2<>(0, page));
    assertThat(copies.collect()).hasSize(20_000);
    assertThat(copies.values().glom().collect()).hasSize(2);
    engine.reshape(new ClusterShape(1, 1, 4 * MEBIBYTE));
    assertThat(copies.groupByKey().first()._2).hasSize(20_000);
    assertThat(spilledBytes()).isZero();

    JavaRDD<BitSet> bits =
        numbers(8, 1).map(_ -> new BitSet(8 * MEBIBYTE)).persist(StorageLevel.MEMORY_AND_DISK());
    bits.count();
    assertThat(statesOf(bits)).containsExactly(BlockState.DISK);
  }

  @Test
  void reusedObjectThatCannotBeCopiedIsFoldedAtOnce() {
    JavaPairRDD<Integer, Integer> pairs = numbers(10_000, 1).keyBy(_ -> 0);
    for (JavaPairRDD<Integer, Integer> source :
        List.of(pairs, pairs.partitionBy(new HashPartitioner(1)))) {
      JavaPairRDD<Integer, Holder> reused =
          source.mapPartitionsToPair(
              records -> {
                var holder = new Holder();
                return Records.map(
                    records,
                    pair -> {
                      holder.value = pair._2;
                      return new Tuple2<>(0, holder);
                    });
              },
              true);
      assertThat(reused.aggregateByKey(0L, (sum, held) -> sum + held.value, Long::sum).first()._2)
          .isEqualTo(9999 * 5000);
    }
  }

  @Test
  void reusedMutableObjectIsCombinedWithEachOfItsStates() {
    var reading = new Reading();
    var key = new ArrayList<Integer>();
    JavaPairRDD<List<Integer>, Reading> reused =
        numbers(10, 2)
            .mapToPair(
                n -> {
                  key.clear();
                  key.add(n % 2);
                  reading.value = 10 - n;
                  reading.history.add(n);
                  return new Tuple2<>(key, reading);
                });
    assertThat(
            reused
                .reduceByKey((a, b) -> a.value > b.value ? a : b)
                .mapValues(best -> best.value)
                .collectAsMap())
        .isEqualTo(Map.of(List.of(0), 10, List.of(1), 9));

    int[] cell = new int[1];
    JavaPairRDD<Integer, int[]> inPlace =
        numbers(4, 1)
            .keyBy(_ -> 0)
            .partitionBy(new HashPartitioner(1))
            .mapValues(
                n -> {
                  cell[0] = n;
                  return cell;
                });
    assertThat(inPlace.groupByKey().first()._2)
        .extracting(value -> value[0])
        .containsExactly(0, 1, 2, 3);
  }

  @Test
  void filesAndMemoryGoWithTheirRdds() throws InterruptedException {
    JavaRDD<Integer> onDisk = numbers(10, 2).persist(StorageLevel.DISK_ONLY());
    onDisk.count();
    numbers(200_000, 2).repartition(2).count();
    assertThat(events(Event.MemoryUpdated.class).getLast().shuffleDiskBytes()).isPositive();
    onDisk.unpersist();
    assertThat(statesOf(onDisk)).endsWith(BlockState.DROPPED, BlockState.DROPPED);
    for (int round = 0;
        round < 200 && events(Event.MemoryUpdated.class).getLast().shuffleDiskBytes() > 0;
        round++) {
      System.gc();
      Thread.sleep(10);
    }
    Event.MemoryUpdated last = events(Event.MemoryUpdated.class).getLast();
    assertThat(last.shuffleDiskBytes() + last.shuffleBytes()).isZero();
  }

  private List<List<?>> wideResults() {
    JavaPairRDD<String, Integer> pairs =
        numbers(60_000, 2)
            .keyBy(n -> n % 7 == 0 ? null : (n % 2 == 0 ? "Aa" : "BB") + n * 7919 % 9973)
            .filter(pair -> pair._1 != null || pair._2 < 700);
    JavaPairRDD<String, Integer> named = pairs.filter(pair -> pair._1 != null);
    return List.of(
        pairs.reduceByKey(Integer::sum).collect(),
        pairs.groupByKey().collect(),
        pairs
            .aggregateByKey(new ArrayList<Integer>(), MemoryTest::with, MemoryTest::withAll)
            .collect(),
        pairs.fullOuterJoin(named.reduceByKey(Math::min)).collect(),
        named.sortByKey(false).collect(),
        named.sortByKey(String.CASE_INSENSITIVE_ORDER).collect(),
        pairs.repartition(3).glom().collect());
  }

  private static ArrayList<Integer> with(ArrayList<Integer> list, int value) {
    list.add(value);
    return list;
  }

  private static ArrayList<Integer> withAll(ArrayList<Integer> list, ArrayList<Integer> more) {
    list.addAll(more);
    return list;
  }

  private static boolean count(LongAccumulator calls) {
    calls.add(1);
    return true;
  }

  private long spilledBytes() {
    return events(Event.TaskEnded.class).stream()
        .mapToLong(ended -> ended.task().metrics().spilledBytes())
        .sum();
  }

  private List<BlockState> stored(StorageLevel level, int records) {
    JavaRDD<Integer> rdd = numbers(records, 1).persist(level);
    assertThat(rdd.count()).isEqualTo(records);
    assertThat(rdd.reduce(Math::max)).isEqualTo(records - 1);
    return statesOf(rdd);
  }

  private List<BlockState> statesOf(JavaRDD<?> rdd) {
    return events(Event.BlockUpdated.class).stream()
        .filter(block -> block.rddId() == rdd.id())
        .map(Event.BlockUpdated::state)
        .toList();
  }
}
