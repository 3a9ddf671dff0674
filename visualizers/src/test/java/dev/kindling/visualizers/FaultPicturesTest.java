package dev.kindling.visualizers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.ShuffleMatrix;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.ProfileFold;
import dev.kindling.profile.replay.Replay;
import dev.kindling.visualizers.drawing.Target;
import dev.kindling.visualizers.picture.JobsPicture;
import dev.kindling.visualizers.style.Theme;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class FaultPicturesTest {
  private static final Job JOB = Recovery.job();
  private static final Replay REPLAY = new Replay(JOB);

  private static Look at(Replay replay, int step, double width) {
    return new Look(Drawings.replay(replay, step, replay.step(step).time(), Theme.LIGHT, width));
  }

  private static Look whenItSays(String sentence) {
    return IntStream.range(0, REPLAY.size())
        .mapToObj(step -> at(REPLAY, step, 900))
        .filter(look -> look.texts().contains(sentence))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void theDagMarksWhatWasLostAndCountsItOnce() {
    var dag = new Look(Drawings.dag(JOB, Theme.LIGHT, 900, Target.NONE));

    assertThat(dag.prose())
        .contains(
            "4/4 tasks ✓ textFile 400 mapToPair 400 2 recomputed",
            "2 lost · 2 recomputed",
            "1 task retried");
    assertThat(new JobsPicture(List.of(JOB), 0).text())
        .contains("output 2 lost · 2 recomputed", "(2 blocks recomputed)");
  }

  @Test
  void theTimelineSplitsTasksAndMarksTheKill() {
    var timeline = new Look(Drawings.timeline(JOB, Theme.DARK, 900));

    assertThat(timeline.texts())
        .contains("executor 1 died", "Stage 1 failed", "P2 recomputed", "P1 retry", "P1 failed")
        .containsSubsequence(
            "waiting 10%",
            "shuffle read 10%",
            "compute 63%",
            "shuffle write 17%",
            "1 failed",
            "1 retried",
            "2 recomputed");
    assertThat(timeline.hover("P1 retry").text())
        .contains("waiting 3 ms · shuffle read 9 ms · compute 18 ms", "Spilled 1 MiB");
  }

  @Test
  void theClusterShowsMemoryBlocksAndTheDead() {
    var cluster = new Look(Drawings.cluster(Replay.clusterAfter(JOB), Theme.LIGHT, 900));

    assertThat(cluster.texts())
        .contains(
            "Driver",
            "dead",
            "cache 40 MiB",
            "shuffle 20 MiB",
            "execution 5 MiB",
            "65 MiB used · 35 MiB free",
            "spilled 2 MiB",
            "RDD 1 · mapToPair · cell 1, line 1",
            "objects",
            "lost");
    assertThat(cluster.hover("P3").text())
        .contains("In memory, as objects · 10 MiB", "The only copy");
  }

  @Test
  void theMatrixSaysWhereRecordsWent() {
    var matrix = new Look(Drawings.shuffles(JOB, Theme.LIGHT, 900, Target.NONE));

    assertThat(matrix.hover("30").text()).isEqualTo("30 records\nfrom map P0 to reduce P1");
    assertThat(matrix.hover("280").text()).isEqualTo("280 records\nto reduce P0");
    assertThat(
            new Look(Drawings.shuffles(JobRun.evenly(Plans.join()), Theme.LIGHT, 900, Target.NONE))
                .prose())
        .contains("Not measured");
  }

  @Test
  void aReplayMovesAllThreePicturesTogether() {
    assertThat(whenItSays("Stage 1 · partition 1 starts on executor 1, core 0").texts())
        .contains("0/2 tasks", "Stage 1 · P1")
        .doesNotContain("dead", "2 lost");
    assertThat(whenItSays("Executor 1 dies").texts())
        .contains("dead", "2 lost")
        .doesNotContain("Stage 1 · P1");
    assertThat(whenItSays("Stage 0 · partition 2 is recomputed on executor 0, core 0").texts())
        .contains("2/4 tasks", "Stage 0 · P2");
  }

  @Property(seed = "7", tries = 40)
  void everyFrameIsLegibleAtAnyWidth(
      @ForAll @IntRange(min = 260, max = 1_400) int width,
      @ForAll @IntRange(max = 1_000) int step) {
    at(REPLAY, step % REPLAY.size(), width).assertLegible(width);
  }

  @Property(seed = "8", tries = 40)
  void aMatrixOfAnySizeIsLegible(
      @ForAll @IntRange(min = 260, max = 1_400) int width,
      @ForAll @IntRange(min = 1, max = 5_000) int mappers,
      @ForAll @IntRange(min = 1, max = 5_000) int reducers) {
    var fold = new ProfileFold();
    List<Long> row = Collections.nCopies(Math.min(reducers, ShuffleMatrix.MAX_SIDE), 123_456L);
    var matrix =
        new ShuffleMatrix(
            mappers, reducers, Collections.nCopies(Math.min(mappers, ShuffleMatrix.MAX_SIDE), row));
    fold.accept(
        new Event.JobStarted(
            0,
            0,
            "count",
            null,
            new Plans().stage(mappers, "map").stage(reducers, "groupByKey", 0).build()));
    fold.accept(new Event.StageEnded(0, 1, Outcome.SUCCEEDED, null, matrix));

    new Look(Drawings.shuffles(fold.snapshot().jobs().getFirst(), Theme.LIGHT, width, Target.NONE))
        .assertLegible(width);
  }

  @Test
  void tenTimesTheTasksTakeNoMoreMarks() {
    assertThat(marksOfReplay(50_000)).isLessThan(2 * marksOfReplay(5_000)).isLessThan(10_000);
  }

  private static long marksOfReplay(int partitions) {
    var replay = new Replay(JobRun.evenly(Plans.chain(2, partitions)));
    return Pattern.compile("<(rect|path|text)")
        .matcher(Export.svg(at(replay, replay.size() / 2, 900).drawing()))
        .results()
        .count();
  }
}
