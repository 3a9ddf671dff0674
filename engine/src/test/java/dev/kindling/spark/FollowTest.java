package dev.kindling.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.trail.Trail;
import dev.kindling.profile.trail.Trail.Link;
import dev.kindling.profile.trail.Trail.Step;
import dev.kindling.spark.api.java.JavaRDD;
import dev.kindling.spark.api.java.JavaRDDLike;
import dev.kindling.spark.scala.Tuple2;
import dev.kindling.spark.util.LongAccumulator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Following a record back to its inputs. */
class FollowTest extends EngineFixture {
  private final JavaRDD<String> lines = sc.parallelize(List.of("a b", "c", "b a", "a"), 2);

  private static <K, V> Tuple2<K, V> pair(K key, V value) {
    return new Tuple2<>(key, value);
  }

  /** Each step as "map 0[a] 1[b]", with an exclamation mark after a shuffle. */
  private static List<String> steps(Trail trail) {
    return trail.steps().stream()
        .map(
            step ->
                step.operator()
                    + (step.shuffled().isEmpty() ? "" : "!")
                    + step.parts().stream()
                        .map(part -> " " + part.partition() + part.texts())
                        .collect(Collectors.joining()))
        .toList();
  }

  private List<String> follow(JavaRDDLike<?, ?> rdd, Object record) {
    return steps(engine.follower(rdd).follow(record));
  }

  private List<String> click(List<?> result, int place) {
    return steps(engine.resultFollower(result).orElseThrow().apply(place));
  }

  @Test
  void countComesFromTheLinesWithItsWord() {
    var counts =
        lines
            .flatMap(line -> List.of(line.split(" ")).iterator())
            .mapToPair(word -> pair(word, 1))
            .reduceByKey(Integer::sum);

    assertThat(follow(counts, pair("b", 2)))
        .containsExactly(
            "parallelize 0[a b] 1[b a]",
            "flatMap 0[b] 1[b]",
            "mapToPair 0[(b,1)] 1[(b,1)]",
            "reduceByKey! 0[(b,2)]");
  }

  @Test
  void rowOfAJoinComesFromItsTwoRecords() {
    var left = sc.parallelizePairs(List.of(pair(1, "a"), pair(1, "b"), pair(2, "c")), 2);
    var right = sc.parallelizePairs(List.of(pair(1, "x"), pair(1, "y"), pair(1, "z")), 1);

    assertThat(follow(left.join(right), pair(1, pair("b", "y"))))
        .containsExactly(
            "parallelizePairs 1[(1,b)]", "parallelizePairs 0[(1,y)]", "join! 1[(1,(b,y))]");
    assertThat(click(left.leftOuterJoin(right).collect(), 0))
        .containsExactly("parallelizePairs 1[(2,c)]", "leftOuterJoin! 0[(2,(c,Optional.empty))]");
  }

  @Test
  void equalRecordsKeepTheirOwnInputsThroughShufflesAndSorts() {
    List<Integer> sorted =
        numbers(6, 3).map(n -> n % 2).repartition(1).sortBy(n -> -n, true, 1).collect();

    assertThat(IntStream.range(0, 6).mapToObj(place -> click(sorted, place).getFirst()))
        .containsExactly(
            "parallelize 0[1]",
            "parallelize 1[3]",
            "parallelize 2[5]",
            "parallelize 0[0]",
            "parallelize 1[2]",
            "parallelize 2[4]");
  }

  @Test
  void narrowOperatorsKeepToOneRecordOfEachInput() {
    JavaRDD<Integer> some = numbers(8, 4).filter(n -> n % 2 == 1).coalesce(2).union(numbers(1, 1));

    assertThat(follow(some.cartesian(lines), pair(5, "a")))
        .containsExactly(
            "parallelize 1[a]",
            "parallelize 2[5]",
            "filter 2[5]",
            "coalesce 1[5]",
            "union 1[5]",
            "cartesian 3[(5,a)]");
    assertThat(follow(lines.zip(numbers(4, 2)), pair("c", 1)))
        .containsExactly("parallelize 0[c]", "parallelize 0[1]", "zip 0[(c,1)]");
  }

  @Test
  void opaqueOperatorShowsItsWholeInputPartition() {
    Trail trail =
        engine.follower(lines.mapPartitions(all -> List.of(all.next()).iterator())).follow("b a");

    assertThat(steps(trail)).containsExactly("parallelize 1[b a, a]", "mapPartitions 1[b a]");
    assertThat(trail.steps()).extracting(Step::link).containsExactly(Link.SOURCE, Link.PARTITION);
  }

  @Test
  void groupsAndReusedObjectsAreFollowed() {
    var reused = new StringBuilder();
    var groups =
        numbers(4, 2).map(n -> reused.replace(0, 9, "n" + n)).groupBy(text -> text.charAt(1) % 2);

    assertThat(click(groups.collect(), 1))
        .containsExactly("parallelize 0[1] 1[3]", "map 0[n1] 1[n3]", "groupBy! 1[(1,[n1, n3])]");
  }

  @Test
  void keysThatAreInPlaceCrossNoShuffle() {
    var placed = numbers(4, 2).keyBy(n -> n % 2).partitionBy(new HashPartitioner(2));

    assertThat(follow(placed.mapValues(_ -> 0).distinct(), pair(1, 0)))
        .containsExactly(
            "parallelize 0[1] 1[3]",
            "keyBy 0[(1,1)] 1[(1,3)]",
            "partitionBy! 1[(1,1), (1,3)]",
            "mapValues 1[(1,0), (1,0)]",
            "distinct 1[(1,0)]");
  }

  @Test
  void checkpointIsWhereTheWayStarts() {
    JavaRDD<Integer> doubled = numbers(4, 2).map(n -> 2 * n);
    doubled.rdd().localCheckpoint();

    assertThat(click(doubled.map(n -> n + 1).top(1), 0))
        .containsExactly("localCheckpoint 1[6]", "map 1[7]");
  }

  @Test
  void followingRunsNoJobAndAddsToNoAccumulator() {
    LongAccumulator calls = sc.sc().longAccumulator();
    JavaRDD<Integer> tagged =
        numbers(4, 2)
            .map(
                n -> {
                  calls.add(1);
                  return 10 * TaskContext.getPartitionId() + n / TaskContext.get().attemptNumber();
                });

    assertThat(follow(tagged, 13)).containsExactly("parallelize 1[3]", "map 1[13]");
    assertThat(calls.value()).isZero();
    assertThat(events(Event.JobStarted.class)).isEmpty();
    assertThat(TaskContext.get()).isNull();
  }

  @Test
  void recordThatNoLongerComesOutIsNotPassedOff() {
    List<String> random = numbers(2, 1).map(_ -> UUID.randomUUID().toString()).collect();

    assertThatThrownBy(() -> click(random, 0)).hasMessageContaining("no longer comes out");
    assertThatThrownBy(() -> follow(lines, "z")).hasMessage("z is not a record of this RDD.");
  }

  @Test
  void largeDataIsRefused() {
    JavaRDD<Integer> endless = numbers(1, 1).flatMap(n -> Stream.generate(() -> n).iterator());

    assertThatThrownBy(() -> follow(endless, 0))
        .hasMessageContaining("flatMap at cell 1, line 2 has over 10,000 records");
    assertThatThrownBy(() -> follow(numbers(10_001, 2), 0))
        .hasMessageContaining("only in small data");
    assertThat(engine.resultFollower(numbers(10_001, 2).take(1))).isEmpty();
  }

  @Test
  void deepestLineageThatIsAllowedIsFollowed() {
    JavaRDD<Integer> rdd = numbers(1, 1);
    for (int round = 1; round < 300; round++) {
      rdd = round % 2 == 0 ? rdd.repartition(1) : rdd.map(n -> n + 1);
    }

    assertThat(follow(rdd, 150)).hasSize(300);
  }

  @Test
  void resultTravelsLikeAnyList() {
    List<String> result = lines.collect();

    assertThat(numbers(1, 1).map(_ -> result).repartition(2).first()).isEqualTo(result);
    assertThat(sc.parallelize(List.of(result), 1).first()).isEqualTo(result);
  }
}
