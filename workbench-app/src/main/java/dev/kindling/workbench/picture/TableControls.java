package dev.kindling.workbench.picture;

import dev.kindling.kernel.notebook.Output;
import dev.kindling.profile.text.Formats;
import dev.kindling.visualizers.drawing.Target;
import dev.kindling.visualizers.picture.TableColumn;
import dev.kindling.visualizers.picture.TablePage;
import dev.kindling.visualizers.picture.TablePicture;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.output.SliderModel;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Pages, sorts and copies a table. Its kernel runs the query for each page. */
final class TableControls extends HBox {
  private static final int LONGEST_NAME = 40;

  private final Label headline = Nodes.label("", "muted");
  private final Hyperlink previous = Nodes.link("‹ Previous", () -> turn(-1));
  private final Hyperlink next = Nodes.link("Next ›", () -> turn(1));
  private final MenuButton sort = Menus.button();
  private final Consumer<TablePicture> draw;
  private final Consumer<String> remark;
  private final SliderModel pages;
  private TablePicture table;
  private @Nullable String id;

  TableControls(
      TablePicture first,
      Consumer<TablePicture> draw,
      Consumer<String> remark,
      BiFunction<String, Integer, CompletableFuture<Output>> fetch) {
    table = first;
    this.draw = draw;
    this.remark = remark;
    pages =
        new SliderModel(
            code ->
                id == null
                    ? CompletableFuture.completedFuture(
                        Output.Failure.of("Stale table", "Run this cell again to sort or page."))
                    : fetch.apply(id, code).thenApply(this::take));
    pages.busy().subscribe(this::tell);
    pages.problem().subscribe(this::tell);
    headline.setMinWidth(USE_PREF_SIZE);
    getStyleClass().add("table-controls");
    getChildren().addAll(headline, previous, next, sort, Nodes.link("Copy", this::copy));
  }

  void show(TablePicture shown, @Nullable String outputId) {
    table = shown;
    id = outputId;
    draw.accept(shown);
    headline.setText(shown.headline());
    boolean hasPages = shown.hasMore() || shown.page().number() > 0;
    Nodes.show(previous, hasPages);
    Nodes.show(next, hasPages);
    previous.setDisable(shown.page().number() == 0);
    next.setDisable(!shown.hasMore());
    offerOrders();
    tell();
  }

  /** The page that it has come to. */
  TablePicture table() {
    return table;
  }

  void click(Target target) {
    if (target instanceof Target.OfColumn(int column)) {
      pages.moveTo(table.page().afterClickOn(column).code());
    }
  }

  /** Choosing a column does what a click on its header does. */
  private void offerOrders() {
    int sortedBy = table.page().sortedBy();
    String direction = table.page().descending() ? "Descending" : "Ascending";
    if (sortedBy == TablePage.UNSORTED) {
      Menus.name(sort, "Sort", "none");
    } else {
      Menus.name(sort, direction, table.columns().get(sortedBy).name());
    }
    sort.getItems().clear();
    for (int place = 0; place < table.columns().size(); place++) {
      TableColumn column = table.columns().get(place);
      var header = new Target.OfColumn(place);
      MenuItem item =
          Menus.item(
              Formats.brief(column.name(), LONGEST_NAME), place == sortedBy, () -> click(header));
      item.setDisable(!column.hasOrder());
      sort.getItems().add(item);
    }
  }

  /** The cell's output stays the first page, which is the one to save. */
  private Output take(Output answer) {
    if (answer instanceof Output.Display(TablePicture page, String from)
        && Objects.equals(from, id)) {
      show(page, from);
    }
    return answer;
  }

  private void turn(int by) {
    pages.moveTo(table.page().turned(by).code());
  }

  private void copy() {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, table.tabSeparated()));
    remark.accept("Copied " + Formats.count(table.rows().size(), "row") + ".");
  }

  private void tell() {
    remark.accept(
        pages.busy().get() ? "Fetching…" : pages.problem().get().lines().findFirst().orElse(""));
  }
}
