package dev.kindling.workbench.cells;

import dev.kindling.kernel.notebook.Cell;
import dev.kindling.profile.event.CallSite;
import dev.kindling.workbench.controls.GrowingText;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.editor.CellEditor;
import dev.kindling.workbench.model.CellInput;
import dev.kindling.workbench.model.CellList;
import dev.kindling.workbench.model.CellModel;
import dev.kindling.workbench.model.CellSelection;
import dev.kindling.workbench.model.CommandKeys;
import dev.kindling.workbench.model.FindModel;
import dev.kindling.workbench.model.NotebookModel;
import dev.kindling.workbench.picture.Studio;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import javafx.geometry.BoundingBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A notebook's cells. It has the focus in command mode, and one of its editors in edit mode. */
public final class NotebookView extends VBox {
  private static final double SEEN_BELOW_CARET = 110;

  private final NotebookModel notebook;
  private final CellList cells;
  private final Studio studio;
  private final Page page;
  private final CellDrag drag;
  private final FileDrops drops;
  private final FindBar findBar;
  private final CommandKeys keys = new CommandKeys();
  private final InputRow inputRow = new InputRow();
  private boolean mouseIsDown;

  /** The view of a notebook. */
  public NotebookView(NotebookModel notebook, Studio studio) {
    this.notebook = notebook;
    this.studio = studio;
    cells = notebook.cells();
    page = new Page(cells, new CellViews(this::newView));
    drag = new CellDrag(cells, page);
    drops = new FileDrops(notebook, page, studio, this::run);
    findBar = new FindBar(notebook.find(), this::revealMatch, this::closeFind);
    var sheet = new StackPane(page, drag.line());
    VBox.setVgrow(sheet, Priority.ALWAYS);
    getStyleClass().add("notebook");
    getChildren().addAll(findBar, sheet, inputRow);
    new NotebookKeys(this, page, cells, keys);
    cells.selection().span().subscribe((before, after) -> moved(before.lead(), after.lead()));
    Nodes.whileShown(this, studio.preferences().zoom())
        .subscribe(percent -> page.setZoom(percent / 100.0));
    page.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> mouseIsDown = true);
    page.addEventFilter(MouseEvent.MOUSE_RELEASED, _ -> mouseIsDown = false);
    page.setOnMousePressed(_ -> command());
    page.setAccessibleText("Cells");
    notebook.runner().input().subscribe((_, input) -> ask(input));
  }

  /** What single keys do in command mode. */
  public CommandKeys keys() {
    return keys;
  }

  /** Has a right click on a cell open this menu. */
  public void setCellMenu(Supplier<ContextMenu> menu) {
    page.setOnContextMenuRequested(
        request ->
            menu.get().show(getScene().getWindow(), request.getScreenX(), request.getScreenY()));
  }

  /** Enters command mode. */
  public void command() {
    page.requestFocus();
  }

  /** Enters edit mode in the selected cell. */
  public void edit() {
    cells.selection().set(cells.selected());
    page.viewOf(cells.selected()).edit();
    revealCaret(editor().area());
  }

  /** Whether the keys go to the selected cell's text. */
  public boolean isEditing() {
    return page.viewOf(cells.selected()).isEditing();
  }

  /** The selected cell's editor. */
  public CellEditor editor() {
    return page.viewOf(cells.selected()).editor();
  }

  /** Runs the selected cells, and stays on them. */
  public void run() {
    command();
    run(cells.selection().cells());
    page.follow(cells.selected());
  }

  /** Runs cells, and scrolls to one that fails. */
  public void run(List<CellModel> some) {
    notebook.run(some, page::follow);
  }

  /** Runs the selected cells, and moves to the next, which is added if there is none. */
  public void runAndAdvance() {
    runThen(
        () -> {
          if (!cells.advance()) {
            add(Cell.Kind.CODE);
          }
        });
  }

  /** Runs the selected cells, and adds one below them. */
  public void runAndAdd() {
    runThen(() -> add(Cell.Kind.CODE));
  }

  /** Adds a cell below the selected one, ready for typing. */
  public void add(Cell.Kind kind) {
    cells.addBelow(kind);
    edit();
  }

  /** Moves the selected cells down by so many places. */
  public void move(int steps) {
    cells.moveBy(steps);
    page.reveal(cells.selected());
  }

  /** Cuts the selected cell in two at its caret. */
  public void split() {
    cells.split(editor().area().getCaretPosition());
    edit();
  }

  /** Selects a cell, and scrolls it to the top. */
  public void startAt(CellModel cell) {
    cells.selection().set(cell);
    if (cell.equals(cells.selected())) {
      page.startAt(cell);
      command();
    }
  }

  /** Puts the caret at a place in the code. */
  public void goTo(CallSite site) {
    notebook
        .goTo(site)
        .ifPresent(
            line -> {
              editor().moveToLine(line.number());
              edit();
            });
  }

  /** Opens the bar that finds text, and with {@code replacing} also replaces it. */
  public void find(boolean replacing) {
    findBar.open(isEditing() ? editor().area().getSelectedText() : "", replacing);
  }

  /** Goes so many matches on. */
  public void findNext(int steps) {
    if (findBar.isVisible()) {
      findBar.step(steps);
    } else {
      find(false);
    }
  }

  /** Asks for a file, previews it, and adds the cell that loads it. */
  public void chooseAndImport() {
    studio.services().dialogs().chooseInput(notebook.kernel().folder()).ifPresent(this::preview);
  }

  /** Previews a file, and adds the cell that loads it. */
  public void preview(Path file) {
    drops.preview(file);
  }

  private void runThen(Runnable moveOn) {
    CellModel last = cells.selection().cells().getLast();
    run();
    moveOn.run();
    if (last.isCode()) {
      page.follow(last);
    }
  }

  private CellView newView(CellModel cell) {
    var view =
        new CellView(cell, notebook, studio, new CellView.Host(this::goTo, this::revealCaret));
    drag.attachTo(view.gutter());
    view.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> selectBy(press, view));
    view.focusWithinProperty().subscribe((_, focused) -> selectIf(focused, cell));
    return view;
  }

  private void selectBy(MouseEvent press, CellView view) {
    CellSelection selection = cells.selection();
    boolean onSelection =
        selection.cells().contains(view.cell())
            && (press.isSecondaryButtonDown() || press.getX() < view.gutter().getWidth());
    if (press.isShiftDown() && !view.isEditing()) {
      press.consume();
      selection.extendTo(view.cell());
      command();
    } else if (!onSelection) {
      selection.set(view.cell());
    }
  }

  private void selectIf(boolean focused, CellModel cell) {
    if (focused) {
      cells.selection().set(cell);
    }
  }

  private void moved(CellModel before, CellModel after) {
    CellView view = page.viewOf(after);
    if (page.isFocusWithin() && !view.isFocusWithin() && !before.equals(after)) {
      command();
    }
    if (!mouseIsDown) {
      page.reveal(after);
    }
    page.setAccessibleText(view.description());
  }

  /** The field takes the keys only from command mode, and not from somebody who is typing. */
  private void ask(@Nullable CellInput input) {
    if (input == null) {
      inputRow.runEnded();
      return;
    }
    boolean editing = isEditing();
    inputRow.open(input, editing ? this::edit : this::command);
    if (page.isFocused() || (editing && editor().area().getLength() == 0)) {
      inputRow.requestFocus();
      page.follow(input.cell());
    }
  }

  private void revealCaret(GrowingText text) {
    if (text.isFocused() && !mouseIsDown) {
      revealLine(cells.selected(), text::getCurrentParagraph);
    }
  }

  private void revealLine(CellModel cell, IntSupplier line) {
    page.reveal(
        cell,
        view -> {
          GrowingText text = view.editor().area();
          int shown = Math.min(line.getAsInt(), text.getParagraphs().size() - 1);
          double top = text.lineTop(shown);
          // What is wrong with the line is told below the text.
          double bottom =
              Math.min(view.editor().getHeight(), text.lineTop(shown + 1) + SEEN_BELOW_CARET);
          var row = new BoundingBox(0, top, 1, bottom - top);
          return view.sceneToLocal(text.localToScene(row));
        });
  }

  private void revealMatch() {
    notebook.find().found().getValue().at().ifPresent(this::reveal);
  }

  private void reveal(FindModel.Match match) {
    match.cell().rendered().set(false);
    cells.selection().set(match.cell());
    GrowingText text = editor().area();
    text.moveTo(match.hit().start());
    revealLine(match.cell(), text::getCurrentParagraph);
  }

  /** The match that the user was at is left selected, ready to be typed over. */
  private void closeFind() {
    Optional<FindModel.Match> last = notebook.find().found().getValue().at();
    command();
    Nodes.show(findBar, false);
    notebook.find().close();
    last.filter(match -> match.cell().equals(cells.selected()))
        .ifPresent(
            match -> {
              editor().area().selectRange(match.hit().start(), match.hit().end());
              edit();
            });
  }
}
