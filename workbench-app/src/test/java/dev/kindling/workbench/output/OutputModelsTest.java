package dev.kindling.workbench.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.notebook.Output;
import dev.kindling.profile.plan.LogicalPlans;
import dev.kindling.profile.plan.PlanTree;
import dev.kindling.visualizers.picture.PartitionsPicture;
import dev.kindling.visualizers.picture.PlanMoment;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class OutputModelsTest {
  @Property(seed = "5", tries = 200)
  void anExcerptIsBoundedAndKeepsBothEnds(
      @ForAll @IntRange(min = 1, max = 60) int lines,
      @ForAll @IntRange(min = 1, max = 5_000) int width) {
    String text = "<" + ("x".repeat(width) + "\n").repeat(lines - 1) + ">";
    Passage passage = Passage.of(text + "\n");
    String excerpt = passage.excerpt().text();

    assertThat(excerpt).startsWith("<").endsWith(">").hasSizeLessThan(Passage.MAX_CHARS + 50);
    assertThat(excerpt.lines().count()).isLessThanOrEqualTo(Passage.MAX_LINES + 2);
    assertThat(excerpt.equals(text)).isEqualTo(!passage.isLong());
    assertThat(passage.unabridged().text().replace("\n", "")).isEqualTo(text.replace("\n", ""));
  }

  @Test
  void printedTextIsOneBlockWithoutTerminalCodes() {
    List<Output> outputs =
        List.of(new Output.Printed(false, "a\n"), new Output.Printed(true, "\033[31mb\033[0m\n"));
    assertThat(Arrangement.of(outputs).blocks())
        .singleElement()
        .extracting(block -> ((Block.Words) block).passage().excerpt().text())
        .isEqualTo("a\nb");
  }

  @Property(seed = "6", tries = 200)
  void aSliderReachesSmallCountsAndThoseOfItsPicture(
      @ForAll @IntRange(min = 8, max = 5_000) int partitions,
      @ForAll @IntRange(min = 1, max = 20_000) int target) {
    var scale = new SliderScale(partitions, target);
    int pixels = 180;

    assertThat(IntStream.rangeClosed(0, pixels).map(x -> scale.countAt((double) x / pixels)))
        .isSorted()
        .contains(1, 2, 3, 15, 16, partitions, target)
        .endsWith(Math.max(target, 2 * partitions));
    assertThat(scale.countAt(scale.positionOf(target))).isEqualTo(target);
  }

  @Test
  void aSliderSendsOnlyItsLatestValue() {
    Map<Integer, CompletableFuture<Output>> sent = new LinkedHashMap<>();
    var slider =
        new SliderModel(value -> sent.computeIfAbsent(value, _ -> new CompletableFuture<>()));
    List.of(3, 4, 5, 6).forEach(slider::moveTo);
    assertThat(sent).containsOnlyKeys(3);

    sent.get(3).complete(new Output.Display(new PartitionsPicture(List.of(), List.of()), "id"));
    assertThat(sent).containsOnlyKeys(3, 6);

    sent.get(6).complete(Output.Failure.of("Stopped", "It was stopped."));
    assertThat(slider.problem().get()).isEqualTo("It was stopped.");
    assertThat(slider.busy().get()).isFalse();
  }

  @Test
  void rulesAreSteppedThroughFromTheAnalyzedPlanToTheOptimized() {
    var rule = new LogicalPlans.Step("Rule", "", PlanTree.NONE);
    var model = new PlanModel();
    model.show(
        new LogicalPlans(PlanTree.NONE, PlanTree.NONE, List.of(rule, rule), 0, PlanTree.NONE));

    model.step(1);
    assertThat(model.position()).isEqualTo("Rule 1 of 2");
    model.step(-1);
    assertThat(model.moment().getValue()).isEqualTo(PlanMoment.of(PlanMoment.Stage.ANALYZED));
    model.step(1);
    model.step(1);
    assertThat(model.moment().getValue()).isEqualTo(PlanMoment.afterRule(1));
    model.show(LogicalPlans.NONE);
    assertThat(model.moment().getValue()).isEqualTo(PlanMoment.of(PlanMoment.Stage.OPTIMIZED));
  }

  @Test
  void printedTextStartsBelowAValueAndKeepsOnlyTheLastStateOfALine() {
    List<Output> outputs =
        List.of(new Output.Result("3"), new Output.Printed(false, "a\r\n10%\r50%\r100%\r"));

    assertThat(Arrangement.of(outputs).blocks())
        .containsExactly(new Block.Words(Passage.of("3")), new Block.Words(Passage.of("a\n100%")));
  }
}
