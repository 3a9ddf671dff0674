package dev.kindling.workbench.editor;

import dev.kindling.kernel.assist.Fix;
import dev.kindling.kernel.assist.Problem;
import dev.kindling.workbench.code.Edit;
import dev.kindling.workbench.commands.MenuItems;
import dev.kindling.workbench.controls.GrowingText;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.CellProblems;
import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;

/** Below an editor's text, what is wrong with it and the fixes on offer. */
final class ProblemBar extends VBox {
  private static final int MAX_PROBLEMS = 3;
  private static final int MAX_FIXES = 4;

  private final GrowingText area;
  private CellProblems.Found shown = new CellProblems.Found("", List.of(), false);

  ProblemBar(GrowingText area) {
    this.area = area;
    getStyleClass().add("problem-bar");
    Nodes.show(this, false);
  }

  void show(CellProblems.Found found) {
    shown = found;
    getChildren()
        .setAll(
            found.problems().stream()
                .filter(problem -> !found.byRun() || !problem.fixes().isEmpty())
                .limit(MAX_PROBLEMS)
                .map(this::rowOf)
                .toList());
    Nodes.show(this, !getChildren().isEmpty());
    textChanged();
  }

  /** It stays while the user types, so that the page does not jump, but its fixes no longer fit. */
  void textChanged() {
    setDisable(isVisible() && !area.getText().equals(shown.source()));
  }

  /** Makes the first fix of the problem nearest to the caret, or lets the user choose. */
  void fixAtCaret() {
    int caret = area.getCaretPosition();
    List<Fix> fixes =
        shown.in(area.getText()).stream()
            .filter(problem -> !problem.fixes().isEmpty())
            .min(Comparator.comparingInt(problem -> Math.abs(problem.end() - caret)))
            .map(Problem::fixes)
            .orElse(List.of());
    if (fixes.size() == 1) {
      apply(fixes.getFirst());
    } else if (!fixes.isEmpty()) {
      var menu = new ContextMenu(fixes.stream().map(this::itemOf).toArray(MenuItem[]::new));
      area.getCaretBounds().ifPresent(at -> menu.show(area, at.getMinX(), at.getMaxY()));
    }
  }

  private MenuItem itemOf(Fix fix) {
    return MenuItems.item(fix.title(), () -> apply(fix));
  }

  private Node rowOf(Problem problem) {
    var row = new VBox();
    if (!shown.byRun()) {
      long line = 1 + shown.source().chars().limit(problem.start()).filter(c -> c == '\n').count();
      row.getChildren()
          .add(Nodes.paragraph("Line " + line + ": " + problem.message().strip(), "problem"));
    }
    problem.fixes().stream().limit(MAX_FIXES).map(this::linkOf).forEach(row.getChildren()::add);
    return row;
  }

  private Node linkOf(Fix fix) {
    Hyperlink link = Nodes.link(fix.title(), () -> apply(fix));
    link.setMinWidth(0);
    link.setTooltip(new Tooltip("Fix it (Ctrl+.)"));
    return link;
  }

  /** The caret stays in the code that it was in, also when an import is added above. */
  private void apply(Fix fix) {
    int caret = area.getCaretPosition();
    int grown = fix.replacement().length() - (fix.end() - fix.start());
    int after = caret < fix.start() ? caret : Math.max(caret, fix.end()) + grown;
    area.requestFocus();
    area.applyAlone(new Edit(fix.start(), fix.end(), fix.replacement(), after, after));
  }
}
