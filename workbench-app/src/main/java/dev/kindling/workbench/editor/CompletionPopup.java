package dev.kindling.workbench.editor;

import dev.kindling.kernel.assist.Completions;
import dev.kindling.kernel.magic.SqlCell;
import dev.kindling.workbench.code.Highlighter;
import dev.kindling.workbench.controls.GrowingText;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.KernelModel;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Popup;

/** Offers the kernel's completions at the caret, and narrows them as the user types on. */
final class CompletionPopup {
  private static final int MAX_ROWS = 9;
  private static final double ROW_HEIGHT = 24;

  private final GrowingText area;
  private final KernelModel kernel;
  private final BooleanSupplier isCode;
  private final Popup popup = new Popup();
  private final ListView<String> list = Nodes.styled(new ListView<>(), "completions");
  private Completions offered = new Completions(List.of(), 0, 0);
  private boolean inSql;

  CompletionPopup(GrowingText area, KernelModel kernel, BooleanSupplier isCode) {
    this.area = area;
    this.kernel = kernel;
    this.isCode = isCode;
    list.setFixedCellSize(ROW_HEIGHT);
    list.setFocusTraversable(false);
    list.setOnMouseClicked(_ -> accept());
    popup.getContent().add(list);
    popup.setAutoHide(true);
    popup.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    area.caretPositionProperty().subscribe(this::narrowSoon);
    area.focusedProperty().subscribe(popup::hide);
  }

  /** The user asked, so a lone match is taken at once. */
  void complete() {
    ask(true);
  }

  /** The user typed a dot. */
  void suggest() {
    if (Highlighter.followsCode(area.getText(), area.getCaretPosition())) {
      ask(false);
    }
  }

  private void ask(boolean takeLoneMatch) {
    if (!isCode.getAsBoolean()) {
      return;
    }
    String code = area.getText();
    int caret = area.getCaretPosition();
    var _ =
        kernel
            .complete(code, caret)
            .thenAccept(
                found -> {
                  if (area.isFocused() && area.getText().startsWith(code.substring(0, caret))) {
                    offer(found, takeLoneMatch);
                  }
                });
  }

  private void offer(Completions found, boolean takeLoneMatch) {
    offered = found;
    inSql = SqlCell.of(area.getText()).isPresent();
    narrow();
    if (takeLoneMatch && list.getItems().size() == 1) {
      accept();
    } else if (!list.getItems().isEmpty()) {
      area.getCaretBounds().ifPresent(caret -> popup.show(area, caret.getMinX(), caret.getMaxY()));
    }
  }

  private void narrowSoon() {
    if (popup.isShowing()) {
      Platform.runLater(this::narrow);
    }
  }

  private void narrow() {
    int caret = area.getCaretPosition();
    List<String> matches = List.of();
    if (caret >= offered.start()) {
      String typed = area.getText(offered.start(), caret);
      matches =
          offered.matches().stream()
              .map(found -> found.text() + (found.kind().name().equals("METHOD") ? "(" : ""))
              .filter(match -> continues(match, typed) && !typed.contains("("))
              .sorted(Comparator.comparing(match -> !match.equals(typed)))
              .toList();
    }
    list.getItems().setAll(matches);
    list.setPrefHeight(Math.min(MAX_ROWS, matches.size()) * ROW_HEIGHT + 2);
    list.getSelectionModel().selectFirst();
    list.scrollTo(0);
    if (matches.isEmpty()) {
      popup.hide();
    }
  }

  /** SQL ignores case. */
  private boolean continues(String match, String typed) {
    return match.regionMatches(inSql, 0, typed, 0, typed.length());
  }

  private void press(KeyEvent key) {
    boolean plain = !key.isShiftDown() && !key.isShortcutDown() && !key.isAltDown();
    KeyCode code = key.getCode();
    if (plain && code == KeyCode.ENTER && !addsText()) {
      // The word is whole already, as in Math.PI, so Enter goes on to make a new line.
      popup.hide();
      return;
    } else if (plain && (code == KeyCode.ENTER || code == KeyCode.TAB)) {
      accept();
    } else if (code == KeyCode.UP || code == KeyCode.DOWN) {
      step(code == KeyCode.UP ? -1 : 1);
    } else if (code == KeyCode.ESCAPE) {
      popup.hide();
    } else {
      return;
    }
    key.consume();
  }

  private void step(int rows) {
    var selection = list.getSelectionModel();
    int row = Math.floorMod(selection.getSelectedIndex() + rows, list.getItems().size());
    selection.select(row);
    list.scrollTo(Math.max(0, row - MAX_ROWS / 2));
  }

  private boolean addsText() {
    narrowIfStale();
    String match = list.getSelectionModel().getSelectedItem();
    return match != null && !match.equals(area.getText(offered.start(), area.getCaretPosition()));
  }

  private void accept() {
    narrowIfStale();
    String match = list.getSelectionModel().getSelectedItem();
    popup.hide();
    if (match != null) {
      area.replaceText(offered.start(), area.getCaretPosition(), match);
    }
  }

  /** A fast typist can press Enter before the list has caught up. */
  private void narrowIfStale() {
    String match = list.getSelectionModel().getSelectedItem();
    int caret = area.getCaretPosition();
    if (match == null
        || caret < offered.start()
        || !continues(match, area.getText(offered.start(), caret))) {
      narrow();
    }
  }
}
