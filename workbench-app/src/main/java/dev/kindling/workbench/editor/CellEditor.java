package dev.kindling.workbench.editor;

import dev.kindling.kernel.notebook.Cell;
import dev.kindling.workbench.code.Comments;
import dev.kindling.workbench.code.Edit;
import dev.kindling.workbench.code.PathLiteral;
import dev.kindling.workbench.controls.GrowingText;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.CellAssistant;
import dev.kindling.workbench.model.CellModel;
import dev.kindling.workbench.model.CellProblems;
import dev.kindling.workbench.model.Dialogs;
import dev.kindling.workbench.model.LineMarks;
import dev.kindling.workbench.model.NotebookModel;
import dev.kindling.workbench.model.Preferences;
import dev.kindling.workbench.model.Services;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.IndexRange;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A cell's text in its box, coloured and marked. */
public final class CellEditor extends VBox {
  private static final PseudoClass NUMBERED = PseudoClass.getPseudoClass("numbered");

  private final CellModel cell;
  private final NotebookModel notebook;
  private final Preferences preferences;
  private final GrowingText area = new GrowingText();
  private final ProblemBar problemBar = new ProblemBar(area);
  private final CellAssistant assistant;
  private final CellProblems problems;
  private final EditorColours colours;
  private final LineNotes notes;
  private @Nullable EditorKeys keys;
  private boolean decorationDue;

  /** An editor for one cell. */
  public CellEditor(
      CellModel cell, NotebookModel notebook, Services services, Preferences preferences) {
    this.cell = cell;
    this.notebook = notebook;
    this.preferences = preferences;
    assistant = new CellAssistant(cell, notebook.cells(), notebook.kernel());
    problems = new CellProblems(assistant, services.ui());
    colours = new EditorColours(area, cell, problems, notebook.find());
    notes = new LineNotes(area, literal -> chooseFile(literal, services.dialogs()));
    getStyleClass().add("cell-editor");
    getChildren().addAll(new StackPane(notes.behind(), area, notes.inFront()), problemBar);
    area.setAccessibleRoleDescription("Cell editor");
    // Enter leads into it. Were it to inherit the focus, a key meant as a command would change
    // code.
    area.setFocusTraversable(false);
    area.replaceText(cell.cell().source());
    area.moveTo(0);
    area.getUndoManager().forgetHistory();
    problems.showRun(cell.marks().getValue().errors());
    follow();
    decorate();
  }

  /** The text area inside. */
  public GrowingText area() {
    return area;
  }

  /** Puts the caret at the start of a line's code. Lines count from 1. */
  public void moveToLine(int number) {
    int line = Math.clamp(number - 1, 0, area.getParagraphs().size() - 1);
    String text = area.getText(line);
    area.moveTo(line, text.length() - text.stripLeading().length());
  }

  /** Calls back when it grows to tell of problems. */
  public void whenProblemsShow(Runnable listener) {
    problemBar.visibleProperty().subscribe((_, _) -> listener.run());
  }

  /** Comments the selected lines, or uncomments them. */
  public void toggleComment() {
    IndexRange selection = area.getSelection();
    if (cell.isCode()) {
      area.applyAlone(Comments.toggle(area.getText(), selection.getStart(), selection.getEnd()));
    }
  }

  /** Makes the fix that is on offer nearest to the caret. */
  public void fix() {
    problemBar.fixAtCaret();
  }

  /** Shows the Javadoc of what the caret is at. */
  public void explain() {
    keys().explain();
  }

  /** Has the nearest {@code textFile} read a file that is dropped here. Tells whether one does. */
  public boolean takeDrop(Path file, double sceneY) {
    if (!cell.isCode() || sceneY > localToScene(getLayoutBounds()).getMaxY()) {
      return false;
    }
    int line = 1 + area.lineAt(area.sceneToLocal(0, sceneY).getY());
    Optional<PathLiteral> nearest =
        PathLiteral.in(area.getText()).stream()
            .min(Comparator.comparingInt(literal -> Math.abs(literal.line() - line)));
    nearest.ifPresent(literal -> replace(literal, file));
    return nearest.isPresent();
  }

  private void follow() {
    area.multiPlainChanges().subscribe(_ -> edited());
    area.caretPositionProperty().subscribe((_, _) -> decorateSoon());
    area.focusedProperty().subscribe((_, _) -> focusChanged());

    problems.found().subscribe(this::show);
    Nodes.whileShown(this, cell.content()).subscribe(this::contentChanged);
    Nodes.whileShown(this, cell.marks()).subscribe(this::marksChanged);
    Nodes.whileShown(this, cell.activity()).subscribe((_, _) -> showRun());
    Nodes.whileShown(this, notebook.find().found()).subscribe((_, _) -> decorateSoon());
    Nodes.whileShown(this, preferences.of(Preferences.Switch.LINE_NUMBERS))
        .subscribe((_, _) -> decorateSoon());
  }

  /** Most cells are only ever read, and need no popups. */
  private EditorKeys keys() {
    if (keys == null) {
      keys = new EditorKeys(area, assistant, preferences);
    }
    return keys;
  }

  private void focusChanged() {
    keys();
    decorateSoon();
    CellProblems.Found found = problems.found().getValue();
    // What it lacked may have been declared meanwhile.
    if (area.isFocused() && !found.byRun() && !found.problems().isEmpty()) {
      problems.checkSoon(keys()::isInMidThought);
    }
  }

  private void chooseFile(PathLiteral literal, Dialogs dialogs) {
    dialogs.chooseInput(notebook.kernel().folder()).ifPresent(file -> replace(literal, file));
  }

  private void replace(PathLiteral literal, Path file) {
    String text = notebook.literalFor(file);
    area.applyAlone(Edit.of(literal.start(), literal.end(), text, text.length()));
    area.requestFocus();
  }

  private void edited() {
    cell.edit(area.getText());
    problemBar.textChanged();
    if (preferences.of(Preferences.Switch.CHECK_AS_YOU_TYPE).get()) {
      problems.checkSoon(keys()::isInMidThought);
    } else {
      showRun();
    }
    decorateSoon();
  }

  private void contentChanged(Cell before, Cell after) {
    if (!after.source().equals(area.getText())) {
      area.applyAlone(Edit.between(area.getText(), after.source()));
    }
    if (before.kind() != after.kind()) {
      showRun();
      decorateSoon();
    }
  }

  private void marksChanged(LineMarks before, LineMarks after) {
    boolean edited =
        after.errors().isEmpty() && problems.found().getValue().in(area.getText()).isEmpty();
    // An edit clears the marks too, and then a check is on its way.
    if (!edited && !before.errors().equals(after.errors())) {
      showRun();
    }
    decorateSoon();
  }

  private void showRun() {
    problems.showRun(cell.marks().getValue().errors());
  }

  private void show(CellProblems.Found found) {
    problemBar.show(found);
    if (getScene() != null) {
      decorateSoon();
    }
  }

  /** RichTextFX must not be styled while it reports a change. */
  private void decorateSoon() {
    if (!decorationDue) {
      decorationDue = true;
      Platform.runLater(this::decorate);
    }
  }

  private void decorate() {
    decorationDue = false;
    boolean numbered = cell.isCode() && preferences.of(Preferences.Switch.LINE_NUMBERS).get();
    pseudoClassStateChanged(NUMBERED, numbered);
    colours.paint();
    notes.show(
        cell.marks().getValue(),
        cell.isCode() ? PathLiteral.in(area.getText()) : List.of(),
        numbered);
  }
}
