package dev.kindling.workbench.cells;

import dev.kindling.kernel.notebook.Cell;
import dev.kindling.workbench.controls.GrowingText;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.CellList;
import dev.kindling.workbench.model.CellModel;
import dev.kindling.workbench.model.CellSelection;
import dev.kindling.workbench.model.CommandKeys;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.TraversalDirection;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.StyledTextArea;

/** The keys that move between cells and between the modes. Those of the menus are bound to it. */
final class NotebookKeys {
  private static final Set<KeyCode> OF_CONTROLS =
      Set.of(
          KeyCode.ENTER,
          KeyCode.SPACE,
          KeyCode.TAB,
          KeyCode.UP,
          KeyCode.DOWN,
          KeyCode.HOME,
          KeyCode.END);

  private final NotebookView view;
  private final Page page;
  private final CellList cells;
  private final CommandKeys commands;

  NotebookKeys(NotebookView view, Page page, CellList cells, CommandKeys commands) {
    this.view = view;
    this.page = page;
    this.cells = cells;
    this.commands = commands;
    CellSelection selection = cells.selection();
    Map.of("J", 1, "Down", 1, "K", -1, "Up", -1)
        .forEach(
            (key, steps) -> {
              commands.bind(key, () -> selection.moveBy(steps));
              commands.bind("Shift+" + key, () -> selection.extendBy(steps));
            });
    Map.of("Page Down", 0.9, "Space", 0.9, "Page Up", -0.9, "Shift+Space", -0.9)
        .forEach((key, pages) -> commands.bind(key, () -> page.scrollBy(pages * page.getHeight())));
    commands.bind("Home", () -> selection.set(cells.all().getFirst()));
    commands.bind("End", () -> selection.set(cells.all().getLast()));
    commands.bind("Ctrl+A", selection::setAll);
    commands.bind("Enter", view::edit);
    commands.bind("Tab", this::enterOutputs);
    IntStream.rangeClosed(1, 6)
        .forEach(
            level ->
                commands.bind(
                    "" + level,
                    () -> cells.rewrite(selection.cells(), cell -> cell.makeHeading(level))));
    page.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
  }

  private void press(KeyEvent key) {
    if (key.isAltDown() || key.getCode().isModifierKey()) {
      return;
    }
    String name =
        (key.isShortcutDown() ? "Ctrl+" : "")
            + (key.isShiftDown() ? "Shift+" : "")
            + key.getCode().getName();
    boolean used;
    if (key.getCode() == KeyCode.ESCAPE) {
      view.command();
      used = true;
    } else if (view.isEditing()) {
      used = leavesEditor(name);
    } else {
      used = !isForControl(key) && commands.press(name, Instant.now());
    }
    if (used) {
      key.consume();
    }
  }

  private boolean isForControl(KeyEvent key) {
    boolean inOutputText = key.getTarget() instanceof StyledTextArea<?, ?>;
    if (inOutputText || key.getTarget().equals(page)) {
      return inOutputText && (key.isShortcutDown() || key.getCode() == KeyCode.TAB);
    }
    return key.getTarget() instanceof TextInputControl || OF_CONTROLS.contains(key.getCode());
  }

  private boolean leavesEditor(String key) {
    GrowingText text = view.editor().area();
    int lineStart = text.getCaretPosition() - text.getCaretColumn();
    CellModel before = cells.selected();
    if (key.equals("Up") && lineStart == 0 && text.getCurrentLineStartInParargraph() == 0) {
      moveOn(-1);
    } else if (key.equals("Down")
        && lineStart + text.getCurrentLineEndInParargraph() >= text.getLength()) {
      moveOn(1);
    }
    return !before.equals(cells.selected());
  }

  private void moveOn(int steps) {
    cells.selection().moveBy(steps);
    CellModel next = cells.selected();
    if (next.cell().kind() != Cell.Kind.MARKDOWN || !next.rendered().get()) {
      view.edit();
    }
  }

  private void enterOutputs() {
    if (!Nodes.focusFirstIn(page.viewOf(cells.selected()))) {
      page.getChildrenUnmodifiable().getLast().requestFocusTraversal(TraversalDirection.NEXT);
    }
  }
}
