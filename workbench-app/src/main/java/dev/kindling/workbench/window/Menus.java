package dev.kindling.workbench.window;

import dev.kindling.kernel.notebook.Cell;
import dev.kindling.visualizers.style.Theme;
import dev.kindling.workbench.cells.NotebookView;
import dev.kindling.workbench.files.Samples;
import dev.kindling.workbench.model.CellList;
import dev.kindling.workbench.model.NotebookModel;
import dev.kindling.workbench.model.Workbench;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/** The menu bar, whose accelerators are the keys that work in both modes. */
final class Menus extends MenuBar {
  private final Workbench workbench;
  private final NotebookModel notebook;
  private final NotebookView view;
  private final CellList cells;

  Menus(Workbench workbench, NotebookView view, Panels panels, EngineButton engine) {
    this.workbench = workbench;
    this.view = view;
    notebook = workbench.notebook().getValue();
    cells = notebook.cells();
    Menu cluster =
        menu(
            "Cluster",
            item("Executors and Cores…", engine::open),
            item("Restart Kernel", notebook::restart));
    getMenus().addAll(file(), edit(), view(panels), run(), cluster, help());
  }

  private Menu file() {
    return menu(
        "File",
        item("New", "Shortcut+N", workbench::createNotebook),
        item("Open…", "Shortcut+O", workbench::chooseAndOpen),
        new SeparatorMenuItem(),
        item(
            "Save",
            "Shortcut+S",
            () -> {
              var _ = notebook.document().save();
            }),
        item(
            "Save As…",
            "Shortcut+Shift+S",
            () -> {
              var _ = notebook.document().saveAs();
            }),
        new SeparatorMenuItem(),
        item("Quit", "Shortcut+Q", this::quit));
  }

  private Menu edit() {
    return menu(
        "Edit",
        item("Undo Typing", "Shortcut+Z", () -> view.selectedText().undo()),
        item("Redo Typing", "Shortcut+Shift+Z", () -> view.selectedText().redo()),
        new SeparatorMenuItem(),
        item("Add Cell Above", () -> cells.addAbove(Cell.Kind.CODE)),
        item("Add Cell Below", () -> cells.addBelow(Cell.Kind.CODE)),
        item("Cut Cell", cells::cut),
        item("Copy Cell", cells::copy),
        onlyIf(cells.canPaste(), item("Paste Cell Below", cells::paste)),
        item("Delete Cell", cells::delete),
        onlyIf(cells.canUndoDelete(), item("Undo Delete Cell", cells::undoDelete)),
        new SeparatorMenuItem(),
        item("Move Cell Up", "Alt+Up", () -> view.move(-1)),
        item("Move Cell Down", "Alt+Down", () -> view.move(1)),
        item("Change to Code", () -> cells.selected().changeKind(Cell.Kind.CODE)),
        item("Change to Text", () -> cells.selected().changeKind(Cell.Kind.MARKDOWN)));
  }

  private Menu view(Panels panels) {
    var dark = new CheckMenuItem("Dark Theme");
    dark.setSelected(workbench.theme().get() == Theme.DARK);
    dark.setOnAction(_ -> workbench.theme().set(dark.isSelected() ? Theme.DARK : Theme.LIGHT));
    return menu(
        "View", dark, check("Side Panel", panels.side()), check("Inspector", panels.inspector()));
  }

  private Menu run() {
    return menu(
        "Run",
        item("Run Cell and Go On", "Shift+Enter", view::runAndAdvance),
        item("Run Cell", "Shortcut+Enter", view::run),
        item("Run Cell and Add Below", "Alt+Enter", view::runAndAdd),
        item("Run All", view::runAll),
        new SeparatorMenuItem(),
        item("Stop", notebook.kernel()::stop));
  }

  private Menu help() {
    Menu help =
        menu(
            "Help",
            item("Keys", "F1", () -> KeyHelp.show(getScene().getWindow())),
            new SeparatorMenuItem());
    for (Samples.Sample sample : workbench.samples().all()) {
      help.getItems().add(item(sample.title(), () -> workbench.openSample(sample)));
    }
    return help;
  }

  private void quit() {
    Window window = getScene().getWindow();
    window.fireEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSE_REQUEST));
  }

  private static Menu menu(String name, MenuItem... items) {
    return new Menu(name, null, items);
  }

  private static MenuItem item(String name, Runnable action) {
    var item = new MenuItem(name);
    item.setOnAction(_ -> action.run());
    return item;
  }

  private static MenuItem item(String name, String key, Runnable action) {
    MenuItem item = item(name, action);
    item.setAccelerator(KeyCombination.valueOf(key));
    return item;
  }

  private static MenuItem onlyIf(ObservableValue<Boolean> possible, MenuItem item) {
    item.disableProperty().bind(possible.map(yes -> !yes));
    return item;
  }

  private static MenuItem check(String name, BooleanProperty value) {
    var item = new CheckMenuItem(name);
    item.selectedProperty().bindBidirectional(value);
    return item;
  }
}
