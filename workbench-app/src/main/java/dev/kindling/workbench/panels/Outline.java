package dev.kindling.workbench.panels;

import static java.util.Objects.requireNonNullElseGet;

import dev.kindling.kernel.notebook.Cell;
import dev.kindling.workbench.controls.ActionList;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.markdown.Markdown;
import dev.kindling.workbench.model.CellList;
import dev.kindling.workbench.model.CellModel;
import dev.kindling.workbench.model.NotebookModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** A notebook's headings, each of which leads to its cell. */
public final class Outline extends StackPane {
  private static final double INDENT = 10;

  private record Entry(CellModel cell, Markdown.Title title) {}

  private final CellList cells;
  private final ActionList<Entry> list;

  /** By a cell's text, so that a keystroke has one cell read again at most. */
  private Map<String, List<Markdown.Title>> titles = Map.of();

  /** The outline, which tells of the cell that the user wants to see. */
  public Outline(NotebookModel notebook, Consumer<CellModel> goTo) {
    cells = notebook.cells();
    list = new ActionList<>("Outline", Outline::fill, entry -> goTo.accept(entry.cell()));
    list.whenEmpty("The headings of text cells are listed here. Start a line with # to make one.");
    getChildren().add(list);
    Nodes.whileShown(this, notebook.edits()).subscribe(_ -> refresh());
    Nodes.whileShown(this, cells.selection().span()).subscribe(_ -> markSection());
  }

  private void refresh() {
    Map<String, List<Markdown.Title>> known = titles;
    titles = new HashMap<>();
    List<Entry> entries = new ArrayList<>();
    for (CellModel cell : cells.all()) {
      if (cell.cell().kind() == Cell.Kind.MARKDOWN) {
        String source = cell.cell().source();
        List<Markdown.Title> own =
            requireNonNullElseGet(known.get(source), () -> Markdown.titles(source));
        titles.put(source, own);
        own.forEach(title -> entries.add(new Entry(cell, title)));
      }
    }
    list.show(entries);
  }

  private void markSection() {
    Set<CellModel> reached = new HashSet<>(cells.above());
    reached.add(cells.selected());
    long headings =
        list.getItems().stream().filter(entry -> reached.contains(entry.cell())).count();
    list.getSelectionModel().select((int) headings - 1);
  }

  private static void fill(ListCell<Entry> row, Entry entry) {
    Label words =
        Nodes.label(entry.title().text(), entry.title().level() == 1 ? "strong" : "plain");
    words.setPadding(new Insets(0, 0, 0, INDENT * (entry.title().level() - 1)));
    row.setGraphic(new HBox(words));
    row.setAccessibleText(entry.title().text());
    row.setTooltip(new Tooltip(entry.title().text()));
  }
}
