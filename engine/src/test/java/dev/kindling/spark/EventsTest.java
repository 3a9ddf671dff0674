package dev.kindling.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindling.api.engine.ClusterShape;
import dev.kindling.profile.event.BlockState;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.KeyStats;
import dev.kindling.profile.event.Operator;
import dev.kindling.profile.event.StagePlan;
import dev.kindling.spark.api.java.JavaRDD;
import dev.kindling.spark.scala.Tuple2;
import dev.kindling.spark.util.LongAccumulator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventsTest extends EngineFixture {
  @Test
  void wordCountReportsOperatorsRecordsAndKeysAheadOfTheCombine() {
    engine.warmUp();
    sc.parallelize(List.of("the cat the", "the dog"), 2)
        .flatMap(line -> List.of(line.split(" ")).iterator())
        .mapToPair(word -> new Tuple2<>(word, 1))
        .reduceByKey(Integer::sum)
        .collect();

    Event.JobStarted job = events(Event.JobStarted.class).getFirst();
    assertThat(job.jobId()).isZero();
    assertThat(job.stages()).extracting(StagePlan::id).containsExactly(0, 1);
    assertThat(job.stages().getFirst().operators())
        .extracting(Operator::name)
        .containsExactly("parallelize", "flatMap", "mapToPair");
    assertThat(events(Event.TaskEnded.class).subList(0, 2))
        .extracting(Event.TaskEnded::operatorRecords)
        .containsExactlyInAnyOrder(List.of(1L, 3L, 3L), List.of(1L, 2L, 2L));
    assertThat(
            events(Event.TaskEnded.class).stream()
                .mapToLong(end -> end.task().metrics().shuffleRead().records())
                .sum())
        .isEqualTo(4);
    KeyStats keys = events(Event.StageEnded.class).getFirst().keys();
    assertThat(keys.records()).isEqualTo(5);
    assertThat(keys.heaviest().getFirst()).isEqualTo(new KeyStats.HeavyKey("the", 3, 1, false));
  }

  @Test
  void heavyKeyKeepsItsExactCountAmongManyLightOnes() {
    numbers(60_000, 3).keyBy(n -> n % 10 == 0 ? -1 : n).groupByKey().count();
    assertThat(events(Event.StageEnded.class).getFirst().keys().heaviest().getFirst())
        .isEqualTo(new KeyStats.HeavyKey("-1", 6000, 2, false));
  }

  @Test
  void shuffleOutputIsReusedUntilTheClusterIsReshaped() {
    JavaRDD<Integer> dealt = numbers(10, 2).repartition(3);
    dealt.count();
    dealt.count();
    engine.reshape(new ClusterShape(1, 1, 1 << 20));
    assertThat(dealt.count()).isEqualTo(10);
    assertThat(events(Event.StageStarted.class))
        .extracting(Event.StageStarted::stageId)
        .containsExactly(0, 1, 3, 4, 5);
  }

  @Test
  void takeScansMorePartitionsWithEachJob() {
    assertThat(numbers(30, 30).filter(n -> n > 27).take(1)).containsExactly(28);
    assertThat(events(Event.StageStarted.class))
        .extracting(Event.StageStarted::tasks)
        .containsExactly(1, 4, 20, 5);
  }

  @Test
  void planRunsNoJobAndLeavesTheInputUnlisted(@TempDir Path folder) throws IOException {
    JavaRDD<String> lines = sc.textFile(folder.resolve("late.txt").toString()).repartition(2);
    assertThat(engine.plan(lines).orElseThrow()).hasSize(2);
    assertThat(events(Event.JobStarted.class)).isEmpty();
    assertThatThrownBy(lines::count).hasMessageContaining(folder.resolve("late.txt").toString());
    Files.writeString(folder.resolve("late.txt"), "here\n");
    assertThat(lines.collect()).containsExactly("here");
  }

  @Test
  void fullCacheEvictsTheLeastRecentlyUsedAndRecomputes() {
    engine.reshape(new ClusterShape(1, 1, 1 << 20));
    LongAccumulator computed = sc.sc().longAccumulator();
    List<JavaRDD<byte[]>> rdds =
        Stream.generate(
                () ->
                    numbers(1, 1)
                        .map(
                            _ -> {
                              computed.add(1);
                              return new byte[400_000];
                            })
                        .cache())
            .limit(3)
            .toList();
    IntStream.of(0, 1, 0, 2, 0).forEach(index -> rdds.get(index).count());
    assertThat(computed.value()).isEqualTo(3);
    assertThat(events(Event.BlockUpdated.class))
        .filteredOn(block -> block.state() == BlockState.EVICTED)
        .extracting(Event.BlockUpdated::rddId)
        .containsExactly(rdds.get(1).id());
    rdds.get(1).count();
    assertThat(computed.value()).isEqualTo(4);
    assertThat(numbers(200_000, 1).cache().count()).isEqualTo(200_000);
  }
}
