package dev.kindling.visualizers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.profile.model.Job;
import dev.kindling.visualizers.drawing.Target;
import dev.kindling.visualizers.facts.JobFacts;
import dev.kindling.visualizers.picture.JobsPicture;
import dev.kindling.visualizers.picture.LineagePicture;
import dev.kindling.visualizers.style.Theme;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DagTest {
  private static Look dag(Job job, int width) {
    return new Look(Drawings.dag(job, Theme.LIGHT, width, Target.NONE));
  }

  @Test
  void stagesOperatorsAndShufflesAnswerThePointer() {
    Look look = dag(JobRun.skewed(8, "/home", false), 810);

    assertThat(look.texts()).contains("8/8 tasks ✓", "200,000 records · ≈ 3.2 MB");
    assertThat(look.hover("Stage 1").target()).isEqualTo(new Target.OfStage(1));
    assertThat(look.hover("groupByKey").target())
        .isEqualTo(new Target.OfOperator(1, 2, Plans.line(2)));
    assertThat(look.hover("shuffle by key").target())
        .isEqualTo(new Target.OfShuffle(0, 1, Plans.line(2)));
  }

  @Test
  void aLineageShowsNoCounts() {
    var look = new Look(Drawings.of(new LineagePicture(Plans.join()), Theme.DARK, 810));

    assertThat(look.texts()).contains("not run yet", "cache").doesNotContain("0");
  }

  @Test
  void whatTheCacheSparedIsNotZero() {
    Job job = new JobRun(Plans.join()).cached(3).stage(1, _ -> 9, null).tasks(2, 2, _ -> 4).soFar();

    assertThat(dag(job, 810).texts())
        .contains("skipped", "not needed", "from cache", "2/4 tasks")
        .doesNotContain("0");
  }

  @Test
  void aFailureIsShownWhereItHappened() {
    Job job =
        new JobRun(Plans.wordCount(8)).stage(0, _ -> 9, null).tasks(1, 3, _ -> 4).failIn(1, 3);

    assertThat(dag(job, 810).texts()).contains("3/8 tasks · failed", "never started");
    assertThat(JobFacts.mostTellingStage(job).orElseThrow().id()).isEqualTo(1);
  }

  @Test
  void nothingMovesWhileCountsFillIn() {
    var last = new Target.OfOperator(3, 6, Plans.line(4));

    assertThat(dag(new JobRun(Plans.join()).soFar(), 810).drawing().boundsOf(last))
        .isPresent()
        .isEqualTo(dag(JobRun.evenly(Plans.join()), 810).drawing().boundsOf(last));
  }

  @ParameterizedTest
  @ValueSource(ints = {560, 810})
  void largePlansFitTheColumn(int width) {
    Stream.of(
            Plans.chain(50, 8),
            Plans.pageRank(50),
            Plans.wordCount(2_000),
            new Plans().unions(4, 100).build())
        .forEach(plans -> dag(JobRun.evenly(plans), width).assertLegible(width));
  }

  @Property(seed = "11", tries = 40)
  void anyPlanFitsTheColumn(
      @ForAll @Size(min = 1, max = 8) List<@IntRange(max = 99) Integer> picks,
      @ForAll @IntRange(min = 560, max = 1200) int width) {
    Plans plans = new Plans().stage(3, "textFile flatMap mapToPair");
    for (int last = 0; last < picks.size(); last++) {
      int pick = picks.get(last);
      int[] reads = pick % 3 == 0 ? new int[] {pick % (last + 1), last} : new int[] {last};
      plans.stage(1 + pick, "cogroup" + " mapValues".repeat(pick % 7), reads);
    }

    dag(JobRun.evenly(plans.build()), width).assertLegible(width);
  }

  @Test
  void aJobReadsAsText() {
    Job job = JobRun.skewed(8, "/home", false);

    assertThat(new JobsPicture(List.of(job), 0).text().lines())
        .containsExactly(
            "Job 0 · 2 stages · 16 tasks · 164 ms",
            "  Stage 0 (8/8 tasks): textFile 200,000 → mapToPair 200,000",
            "  Stage 1 (8/8 tasks, reads stage 0): groupByKey 200,000 → mapValues 200,000");
    assertThat(JobFacts.shuffledRecords(List.of(job))).isEqualTo(Map.of(Plans.line(2), 200_000L));
  }
}
