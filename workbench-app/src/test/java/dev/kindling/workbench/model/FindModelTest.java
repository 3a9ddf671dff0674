package dev.kindling.workbench.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.notebook.Cell;
import dev.kindling.workbench.code.Search;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import org.junit.jupiter.api.Test;

class FindModelTest {
  private final ObjectProperty<Long> edits = new SimpleObjectProperty<>(0L);
  private final CellList cells =
      new CellList(
          Stream.of("var rdd = RDD(rdds);", "rdd.count() // $5")
              .map(source -> Cell.of(Cell.Kind.CODE, source))
              .toList(),
          FXCollections.observableArrayList(),
          () -> edits.set(edits.get() + 1));
  private final FindModel find = new FindModel(cells, edits);

  private List<String> sources() {
    return cells.all().stream().map(cell -> cell.cell().source()).toList();
  }

  private int count(Search search) {
    find.search(search, "");
    return find.found().getValue().matches().size();
  }

  @Test
  void optionsNarrowWhatIsFound() {
    assertThat(count(new Search("rdd", false, false, false))).isEqualTo(4);
    assertThat(count(new Search("rdd", true, false, false))).isEqualTo(3);
    assertThat(count(new Search("rdd", true, true, false))).isEqualTo(2);
    assertThat(count(new Search(".", false, false, false))).isEqualTo(1);
  }

  @Test
  void aReplacementIsPlainTextAndIsNotFoundAgain() {
    find.search(new Search("rdd", true, true, false), "rdd.$1\\");
    find.replace();
    find.replace();
    assertThat(sources()).containsExactly("var rdd.$1\\ = RDD(rdds);", "rdd.$1\\.count() // $5");
  }

  @Test
  void replacingAllTakesGroupsAndCanBeUndone() {
    List<String> before = sources();
    find.search(new Search("(\\w+)\\(", true, false, true), "my_$1(");
    assertThat(find.replaceAll()).isEqualTo(2);
    assertThat(sources()).containsExactly("var rdd = my_RDD(rdds);", "rdd.my_count() // $5");

    cells.undo();
    assertThat(sources()).isEqualTo(before);
  }

  @Test
  void aBadPatternIsNamedAndChangesNothing() {
    cells.selected().edit("a".repeat(60));
    Map.of("(a", "Unclosed group", "(.*a){20}b", "takes too long", "a", "No group 1")
        .forEach(
            (pattern, cause) -> {
              find.search(new Search(pattern, true, false, true), "$1");
              assertThat(find.found().getValue().problem()).contains(cause);
              assertThat(find.replaceAll()).isZero();
            });
  }
}
