package dev.kindling.visualizers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.profile.plan.LogicalPlans;
import dev.kindling.profile.plan.PlanNode;
import dev.kindling.profile.plan.PlanTree;
import dev.kindling.profile.plan.QueryPlans;
import dev.kindling.visualizers.drawing.Drawing;
import dev.kindling.visualizers.drawing.Target;
import dev.kindling.visualizers.picture.PlanMoment;
import dev.kindling.visualizers.picture.PlanPicture;
import dev.kindling.visualizers.picture.TableColumn;
import dev.kindling.visualizers.picture.TablePage;
import dev.kindling.visualizers.picture.TablePicture;
import dev.kindling.visualizers.style.Theme;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Plans and tables, as they are drawn and copied. */
class SqlPicturesTest {
  private static final String HOSTILE = "<script>&\u0001";

  private static PlanTree chain(String... lines) {
    return PlanTree.of(
        0,
        place -> PlanNode.ofLine(lines[place]),
        place -> place + 1 < lines.length ? List.of(place + 1) : List.of(),
        _ -> List.of());
  }

  private static List<String> captions(Drawing drawing) {
    return drawing.captions().stream().map(Drawing.Caption::text).toList();
  }

  private static TablePicture table(List<List<String>> rows) {
    return new TablePicture(
        List.of(new TableColumn("=text", "string", true), new TableColumn("n", "int", true)),
        0,
        rows,
        TablePage.FIRST,
        false);
  }

  @Test
  void aRuleShowsItsPurposeAndWhatItChanged() {
    PlanTree before =
        chain("Filter a > 1", "Sort a", "SubqueryAlias t", "Project [a, b]", "Range 9");
    PlanTree after = chain("Sort a", "Project [a]", "Filter a > 1", "Range 9");
    var logical =
        new LogicalPlans(
            before,
            before,
            List.of(new LogicalPlans.Step("Push", "Filters early.", after)),
            0,
            after);

    Drawing drawing =
        Drawings.plan(new QueryPlans(logical, after), PlanMoment.afterRule(0), Theme.LIGHT, 800);

    assertThat(captions(drawing))
        .contains("Push", "Filters early.", "Removed: SubqueryAlias")
        .containsSequence(
            "Project", "rewritten", "[a]", "was [a, b]", "Filter", "moved", "a > 1", "Range", "9");
  }

  @Test
  void aHugePlanIsCutAndSaysSo() {
    PlanTree deep = chain(Collections.nCopies(100_000, "Filter " + HOSTILE).toArray(String[]::new));

    Drawing drawing =
        Drawings.of(
            new PlanPicture(List.of(), new QueryPlans(LogicalPlans.NONE, deep)), Theme.DARK, 800);

    assertThat(captions(drawing)).last().isEqualTo("Only the first 150 operators are shown.");
    assertThat(Export.svg(drawing)).contains("&lt;script&gt;").doesNotContain("<script");
  }

  @Test
  void aTableTellsNullFromTextAndHasHeadersToClick() {
    Drawing drawing =
        Drawings.of(
            table(List.of(Arrays.asList("NULL", null), List.of(HOSTILE, "1"))), Theme.LIGHT, 800);

    assertThat(captions(drawing)).contains("string", "int", "NULL", "null");
    assertThat(drawing.hitAt(5, 5).orElseThrow().target()).isEqualTo(new Target.OfColumn(0));
    assertThat(Export.svg(drawing)).doesNotContain("<script");
  }

  @Test
  void aCopyKeepsFormulasAsTextAndNumbersAsNumbers() {
    TablePicture table =
        table(
            List.of(List.of("=1+1", "-5"), Arrays.asList("a\t=b\"", null), List.of(" -2+3", "0")));

    assertThat(table.tabSeparated())
        .isEqualTo("'=text\tn\n'=1+1\t-5\n\"a\t=b\"\"\"\t\n' -2+3\t0\n");
  }
}
