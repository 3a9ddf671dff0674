package dev.kindling.workbench.editor;

import dev.kindling.kernel.assist.Documentation;
import dev.kindling.workbench.code.Brackets;
import dev.kindling.workbench.controls.GrowingText;
import dev.kindling.workbench.model.CellAssistant;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Above the caret, the signatures of the call that is being typed or the Javadoc of a name. */
final class SignatureHelp {
  private final GrowingText area;
  private final CellAssistant assistant;
  private final CaretOverlay popup;
  private final DocumentationPane pane = new DocumentationPane();
  private BooleanSupplier stillWanted = () -> false;

  SignatureHelp(GrowingText area, CellAssistant assistant) {
    this.area = area;
    this.assistant = assistant;
    popup = new CaretOverlay(area, pane, true, this::press);
    area.caretPositionProperty().subscribe(this::followCaret);
  }

  /** Shows the signatures while the caret stays in this call, on this line. */
  void showCall() {
    OptionalInt call = callAtCaret();
    int line = area.getCurrentParagraph();
    if (call.isPresent()) {
      ask(() -> line == area.getCurrentParagraph() && call.equals(callAtCaret()), false);
    }
  }

  /** Shows the Javadoc too, until the caret moves. */
  void explain() {
    int caret = area.getCaretPosition();
    ask(() -> caret == area.getCaretPosition(), true);
  }

  private void ask(BooleanSupplier wanted, boolean explained) {
    stillWanted = wanted;
    var _ =
        assistant
            .document(area.getText(), area.getCaretPosition())
            .thenAccept(
                found -> {
                  if (wanted.equals(stillWanted) && wanted.getAsBoolean() && area.isFocused()) {
                    show(found, explained);
                  }
                });
  }

  private void show(List<Documentation> found, boolean explained) {
    popup.hide();
    pane.show(found, explained);
    if (!found.isEmpty()) {
      popup.show();
    }
  }

  private void press(KeyEvent key) {
    if (key.getCode() == KeyCode.ESCAPE) {
      key.consume();
      popup.hide();
    }
  }

  private void followCaret() {
    if (popup.isShowing() && !stillWanted.getAsBoolean()) {
      popup.hide();
    }
  }

  private OptionalInt callAtCaret() {
    String text = area.getText();
    return Brackets.of(text).callAround(Math.min(area.getCaretPosition(), text.length()));
  }
}
