package dev.kindling.workbench.editor;

import dev.kindling.workbench.code.Indentation;
import dev.kindling.workbench.controls.GrowingText;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.scene.control.IndexRange;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** The keys that indent and complete. */
final class EditorKeys {
  private static final KeyCombination NEW_LINE = KeyCombination.valueOf("Enter");
  private static final KeyCombination TAB = KeyCombination.valueOf("Tab");
  private static final KeyCombination BACK_TAB = KeyCombination.valueOf("Shift+Tab");
  private static final KeyCombination COMPLETE = KeyCombination.valueOf("Ctrl+Space");

  private final GrowingText area;
  private final CompletionPopup completion;

  EditorKeys(GrowingText area, CompletionPopup completion) {
    this.area = area;
    this.completion = completion;
  }

  void press(KeyEvent key) {
    if (NEW_LINE.match(key)) {
      area.replaceSelection("\n" + Indentation.after(lineBeforeCaret()));
    } else if (TAB.match(key)) {
      tab();
    } else if (BACK_TAB.match(key)) {
      reindent(Indentation::shallower);
    } else if (COMPLETE.match(key)) {
      completion.complete();
    } else {
      return;
    }
    key.consume();
  }

  void type(KeyEvent key) {
    String before = lineBeforeCaret();
    if (key.getCharacter().equals("}") && before.isBlank() && area.getSelectedText().isEmpty()) {
      int caret = area.getCaretPosition();
      area.replaceText(caret - before.length(), caret, Indentation.shallower(before));
    } else if (key.getCharacter().equals(".")) {
      Platform.runLater(completion::suggest);
    }
  }

  private void tab() {
    String before = lineBeforeCaret();
    if (!area.getSelectedText().isEmpty()) {
      reindent(Indentation::deeper);
    } else if (before.isEmpty() || before.endsWith(" ")) {
      area.replaceSelection(Indentation.STEP);
    } else {
      completion.complete();
    }
  }

  private void reindent(UnaryOperator<String> change) {
    IndexRange selection = area.getSelection();
    int start = area.getText().lastIndexOf('\n', selection.getStart() - 1) + 1;
    String changed = change.apply(area.getText(start, selection.getEnd()));
    area.replaceText(start, selection.getEnd(), changed);
    if (selection.getLength() > 0) {
      area.selectRange(start, start + changed.length());
    }
  }

  private String lineBeforeCaret() {
    return area.getText(area.getCurrentParagraph()).substring(0, area.getCaretColumn());
  }
}
