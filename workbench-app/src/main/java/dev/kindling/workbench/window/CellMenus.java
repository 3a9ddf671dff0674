package dev.kindling.workbench.window;

import static dev.kindling.workbench.commands.MenuItems.command;
import static dev.kindling.workbench.commands.MenuItems.item;
import static dev.kindling.workbench.commands.MenuItems.line;
import static dev.kindling.workbench.commands.MenuItems.menu;
import static dev.kindling.workbench.commands.MenuItems.onlyIf;

import dev.kindling.kernel.notebook.Cell;
import dev.kindling.workbench.cells.NotebookView;
import dev.kindling.workbench.controls.GrowingText;
import dev.kindling.workbench.editor.CellEditor;
import dev.kindling.workbench.model.CellList;
import dev.kindling.workbench.model.CellModel;
import dev.kindling.workbench.model.NotebookModel;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;

/** The menus that edit and run cells. */
record CellMenus(NotebookModel notebook, NotebookView view) {
  Menu edit() {
    return menu(
        "Edit",
        item("Undo", "Shortcut+Z", () -> byMode(GrowingText::undo, cells()::undo)),
        item("Redo", "Shortcut+Shift+Z", () -> byMode(GrowingText::redo, cells()::redo)),
        onlyIf(cells().canUndo(), command("Undo Cell Change", "Z", cells()::undo)),
        onlyIf(cells().canRedo(), command("Redo Cell Change", "Shift+Z", cells()::redo)),
        line(),
        item("Find…", "Shortcut+F", () -> view.find(false)),
        item("Find and Replace…", "Shortcut+R", () -> view.find(true)),
        item("Find Next", "F3", () -> view.findNext(1)),
        item("Find Previous", "Shift+F3", () -> view.findNext(-1)),
        line(),
        item("Toggle Comment", "Shortcut+Slash", () -> inEditor(CellEditor::toggleComment)),
        item("Fix Problem or Add Import", "Shortcut+Period", () -> inEditor(CellEditor::fix)),
        item("Show Javadoc", () -> inEditor(CellEditor::explain)));
  }

  Menu cell() {
    return menu(
        "Cell",
        command("Add Cell Above", "A", () -> cells().addAbove(Cell.Kind.CODE)),
        command("Add Cell Below", "B", () -> cells().addBelow(Cell.Kind.CODE)),
        command("Cut Cells", "X", cells()::cut),
        command("Copy Cells", "C", cells()::copy),
        onlyIf(cells().canPaste(), command("Paste Cells Below", "V", cells()::pasteBelow)),
        onlyIf(cells().canPaste(), command("Paste Cells Above", "Shift+V", cells()::pasteAbove)),
        command("Delete Cells", "D D", cells()::delete),
        line(),
        item("Move Cells Up", "Alt+Up", () -> view.move(-1)),
        item("Move Cells Down", "Alt+Down", () -> view.move(1)),
        item("Split Cell at Caret", "Shortcut+Shift+Minus", view::split),
        command("Merge Cells", "Shift+M", cells()::merge),
        command("Change to Code", "Y", () -> changeTo(Cell.Kind.CODE)),
        command("Change to Text", "M", () -> changeTo(Cell.Kind.MARKDOWN)),
        command("Change to Raw", "R", () -> changeTo(Cell.Kind.RAW)),
        line(),
        outputs());
  }

  Menu run() {
    return menu(
        "Run",
        item("Run Cell and Go On", "Shift+Enter", view::runAndAdvance),
        item("Run Cell", "Shortcut+Enter", view::run),
        item("Run Cell and Add Below", "Alt+Enter", view::runAndAdd),
        line(),
        item("Run All", "Shortcut+Shift+Enter", () -> view.run(cells().all())),
        item("Run All Above", () -> view.run(cells().above())),
        item("Run Cell and All Below", () -> view.run(cells().selectedAndBelow())),
        item("Run Stale and Edited Cells", () -> view.run(notebook.outOfDate())),
        line(),
        command("Stop", "I I", notebook.kernel()::stop),
        command("Restart Kernel", "0 0", notebook::restart),
        item("Restart Kernel and Run All", this::restartAndRunAll));
  }

  /** The menu of a right click. */
  ContextMenu context() {
    var menu = new ContextMenu();
    menu.getItems().addAll(item("Run Cell", view::run), line());
    Menu cell = cell();
    List<MenuItem> items = List.copyOf(cell.getItems());
    cell.getItems().clear();
    menu.getItems().addAll(items);
    return menu;
  }

  private Menu outputs() {
    return menu(
        "Outputs",
        command(
            "Collapse or Expand Outputs",
            "O",
            () -> notebook.collapse(selected(), !cells().selected().isCollapsed())),
        item("Collapse All Outputs", () -> notebook.collapse(cells().all(), true)),
        item("Expand All Outputs", () -> notebook.collapse(cells().all(), false)),
        item("Clear Outputs", () -> notebook.clearOutputs(selected())),
        item("Clear All Outputs", () -> notebook.clearOutputs(cells().all())),
        command(
            "Show the Job's Next Picture", "T", () -> cells().selected().jobs().pickNextAspect()));
  }

  private void byMode(Consumer<GrowingText> editing, Runnable otherwise) {
    if (view.isEditing()) {
      editing.accept(view.editor().area());
    } else {
      otherwise.run();
    }
  }

  private void inEditor(Consumer<CellEditor> action) {
    view.edit();
    action.accept(view.editor());
  }

  private void changeTo(Cell.Kind kind) {
    cells().rewrite(selected(), cell -> cell.changeKind(kind));
  }

  private void restartAndRunAll() {
    notebook.restart();
    view.run(cells().all());
  }

  private List<CellModel> selected() {
    return cells().selection().cells();
  }

  private CellList cells() {
    return notebook.cells();
  }
}
