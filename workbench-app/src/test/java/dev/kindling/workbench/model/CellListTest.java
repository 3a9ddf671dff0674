package dev.kindling.workbench.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Output;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CellListTest {
  private final AtomicInteger edits = new AtomicInteger();
  private final ObservableList<Cell> clipboard = FXCollections.observableArrayList();

  private CellList cells(String... sources) {
    return new CellList(
        Stream.of(sources).map(source -> Cell.of(Cell.Kind.CODE, source)).toList(),
        clipboard,
        edits::incrementAndGet);
  }

  private static List<String> sources(CellList cells) {
    return cells.all().stream().map(model -> model.cell().source()).toList();
  }

  @Test
  void deletionsAreUndoneInPlace() {
    CellList cells = cells("a", "b", "c");
    cells.selection().moveBy(1);
    cells.delete();
    cells.delete();
    assertThat(sources(cells)).containsExactly("a");

    cells.undo();
    cells.undo();
    assertThat(sources(cells)).containsExactly("a", "b", "c");
    cells.redo();
    assertThat(sources(cells)).containsExactly("a", "c");
  }

  @Test
  void aDeletedCellReturnsBelowItsNeighbourWhateverWasAddedAbove() {
    CellList cells = cells("a", "b", "c");
    cells.selection().moveBy(2);
    cells.delete();
    cells.selection().moveBy(-2);
    cells.addAbove(Cell.Kind.CODE);
    cells.selected().edit("new");

    cells.undo();
    assertThat(sources(cells)).containsExactly("new", "a", "b", "c");
  }

  @Test
  void onlyChangesCountAsEdits() {
    CellList cells = cells("a", "b");
    cells.moveBy(-1);
    cells.selection().moveBy(1);
    cells.copy();
    cells.selected().edit("b");
    assertThat(edits).hasValue(0);

    cells.moveBy(-1);
    cells.selected().edit("c");
    assertThat(edits).hasValue(2);
    assertThat(sources(cells)).containsExactly("c", "a");
  }

  @Test
  void severalCellsMoveTogetherAndPasteIntoAnotherNotebook() {
    CellList cells = cells("a", "b", "c", "d");
    cells.selection().extendBy(1);
    cells.moveTo(3);
    assertThat(sources(cells)).containsExactly("c", "a", "b", "d");

    cells.cut();
    CellList other = cells("x");
    other.pasteAbove();
    other.pasteBelow();
    assertThat(sources(cells)).containsExactly("c", "d");
    assertThat(sources(other)).containsExactly("a", "b", "a", "b", "x");
  }

  @Test
  void undoBringsBackTheOutputsThatAStrayKeyCost() {
    Cell ran = Cell.of(Cell.Kind.CODE, "1").withRun(3, List.of(new Output.Result("1")));
    var cells = new CellList(List.of(ran), clipboard, () -> {});
    cells.rewrite(cells.all(), cell -> cell.makeHeading(2));
    assertThat(sources(cells)).containsExactly("## 1");

    cells.undo();
    assertThat(cells.selected().cell()).isEqualTo(ran);
    assertThat(cells.selected().isEditedSinceRun()).isFalse();
  }

  @Test
  void undoingAMergeKeepsWhatWasTypedSince() {
    CellList cells = cells("one\ntwo");
    cells.split(3);
    assertThat(sources(cells)).containsExactly("one", "two");

    cells.selection().setAll();
    cells.merge();
    assertThat(sources(cells)).containsExactly("one\n\ntwo");

    cells.selected().edit("one\n\ntwo and more");
    cells.undo();
    assertThat(sources(cells)).containsExactly("one", "two", "one\n\ntwo and more");
  }

  @Property(seed = "20270104", tries = 300)
  void anyChangesKeepTheListSoundAndUndoToTheStart(
      @ForAll List<@IntRange(max = 10) Integer> steps) {
    CellList cells = cells("a1", "b2", "c3");
    List<Runnable> actions =
        List.of(
            cells::delete,
            cells::undo,
            cells::redo,
            cells::cut,
            cells::pasteBelow,
            cells::merge,
            () -> cells.split(cells.selected().cell().source().length() / 2),
            () -> cells.moveBy(1),
            () -> cells.selection().moveBy(-1),
            () -> cells.selection().extendBy(1),
            () -> cells.addAbove(Cell.Kind.CODE));
    for (int step : steps) {
      actions.get(step).run();
      assertThat(cells.selection().cells()).contains(cells.selected());
      assertThat(cells.all()).extracting(model -> model.cell().id()).doesNotHaveDuplicates();
    }
    while (cells.canUndo().getValue()) {
      cells.undo();
    }
    assertThat(sources(cells)).containsExactly("a1", "b2", "c3");
  }
}
