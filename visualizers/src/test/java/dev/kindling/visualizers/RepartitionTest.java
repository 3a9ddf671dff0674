package dev.kindling.visualizers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.visualizers.picture.RepartitionPicture;
import dev.kindling.visualizers.style.Theme;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepartitionTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2 | 4 4 4 4 | Both end up even; coalesce shuffles nothing, but the work above it now runs in 2 tasks instead of 4.
          1 | 3 4     | Both end with everything in one partition; coalesce shuffles nothing, but the work above it now runs in 1 task instead of 2.
          2 | 90 2 2  | repartition ends up even where coalesce leaves 2 to 92 records in a partition; coalesce shuffles nothing, but the work above it now runs in 2 tasks instead of 3.
          3 | 6 6     | coalesce cannot add partitions and stays at 2; repartition shuffles 12 records into 3 partitions of 4 each.
          5 | 1       | coalesce cannot add partitions and stays at 1; repartition shuffles 1 record into 5 partitions, leaving 4 empty.
          2 | 8 2     | coalesce has nothing to merge; repartition still shuffles 10 records into 2 partitions of 5 each.
          3 | 0       | There are no records to move: repartition ends with 3 empty partitions and coalesce with 1 empty partition.
          """)
  void theSentenceFollowsFromTheFigures(int target, String sizes, String sentence) {
    Integer[] before =
        Stream.of(sizes.split(" ", -1)).map(Integer::valueOf).toArray(Integer[]::new);

    assertThat(Moves.of(target, before).sentence()).isEqualTo(sentence);
  }

  @Test
  void aChipTellsItsMoveAndArrivesOnlyAsTheReplayRuns() {
    RepartitionPicture picture = Moves.of(2, 3, 4);
    var start = new Look(Drawings.repartition(picture, Theme.LIGHT, 810, 0));
    var end = new Look(Drawings.repartition(picture, Theme.LIGHT, 810, 1));

    assertThat(end.hover("b").text()).isEqualTo("b\nP0 → P1");
    assertThat(start.texts()).filteredOn("b"::equals).hasSize(2);
    assertThat(end.texts()).filteredOn("b"::equals).hasSize(4);
    assertThat(start.drawing().height()).isEqualTo(end.drawing().height());
  }

  @Test
  void recordsThatCouldNotBeFollowedAreStillShownBefore() {
    var run =
        new RepartitionPicture.Run(
            3, 2, 1, List.of(3L), List.of(new RepartitionPicture.Flow(0, 0, 3)), List.of());
    var picture = new RepartitionPicture(1, List.of(1L), List.of(List.of("a")), run, run);

    assertThat(new Look(Drawings.of(picture, Theme.LIGHT, 810)).hover("a").text())
        .isEqualTo("a\nIn P0");
  }

  @Property(seed = "3", tries = 80)
  void anyMoveIsLegible(
      @ForAll @Size(max = 20) List<@IntRange(max = 9) Integer> sizes,
      @ForAll @IntRange(min = 1, max = 2_000) int target,
      @ForAll @IntRange(min = 560, max = 1_000) int width) {
    RepartitionPicture picture = Moves.of(target, sizes, index -> "w".repeat(1 + index % 15));
    var look = new Look(Drawings.of(picture, Theme.LIGHT, width));

    look.assertLegible(width);
    assertThat(look.prose()).endsWith(picture.sentence());
  }
}
