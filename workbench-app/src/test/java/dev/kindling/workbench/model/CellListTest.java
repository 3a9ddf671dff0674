package dev.kindling.workbench.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.notebook.Cell;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CellListTest {
  private final AtomicInteger edits = new AtomicInteger();

  private CellList cells(String... sources) {
    return new CellList(
        Stream.of(sources).map(source -> Cell.of(Cell.Kind.CODE, source)).toList(),
        edits::incrementAndGet);
  }

  private static List<String> sources(CellList cells) {
    return cells.all().stream().map(model -> model.cell().source()).toList();
  }

  @Test
  void deletionsAreUndoneInPlace() {
    CellList cells = cells("a", "b", "c");
    cells.selectBy(1);
    cells.delete();
    cells.delete();
    assertThat(sources(cells)).containsExactly("a");

    cells.undoDelete();
    cells.undoDelete();
    assertThat(sources(cells)).containsExactly("a", "b", "c");
  }

  @Test
  void onlyChangesCountAsEdits() {
    CellList cells = cells("a", "b");
    cells.moveBy(-1);
    cells.selectBy(1);
    cells.copy();
    cells.selected().edit("b");
    assertThat(edits).hasValue(0);

    cells.moveBy(-1);
    cells.selected().edit("c");
    assertThat(edits).hasValue(2);
    assertThat(sources(cells)).containsExactly("c", "a");
  }

  @Property(seed = "20270104", tries = 200)
  void oneCellIsAlwaysSelectedAndIdsStayUnique(@ForAll List<@IntRange(max = 7) Integer> steps) {
    CellList cells = cells("a", "b");
    List<Runnable> actions =
        List.of(
            cells::delete,
            cells::undoDelete,
            cells::cut,
            cells::copy,
            cells::paste,
            () -> cells.moveBy(1),
            () -> cells.selectBy(-1),
            () -> cells.addAbove(Cell.Kind.CODE));
    for (int step : steps) {
      actions.get(step).run();
      assertThat(cells.all()).contains(cells.selected());
      assertThat(cells.all()).extracting(model -> model.cell().id()).doesNotHaveDuplicates();
    }
  }
}
