package dev.kindling.workbench.editor;

import dev.kindling.workbench.code.Brackets;
import dev.kindling.workbench.code.Edit;
import dev.kindling.workbench.code.Indentation;
import dev.kindling.workbench.controls.GrowingText;
import dev.kindling.workbench.model.CellAssistant;
import dev.kindling.workbench.model.CellModel;
import dev.kindling.workbench.model.Preferences;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import javafx.application.Platform;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** The keys that indent, close brackets, complete and explain. */
final class EditorKeys {
  private static final KeyCombination NEW_LINE = KeyCombination.valueOf("Enter");
  private static final KeyCombination TAB = KeyCombination.valueOf("Tab");
  private static final KeyCombination BACK_TAB = KeyCombination.valueOf("Shift+Tab");
  private static final KeyCombination BACKSPACE = KeyCombination.valueOf("Backspace");
  private static final KeyCombination COMPLETE = KeyCombination.valueOf("Ctrl+Space");

  /** From its second letter on, a word that is no number. */
  private static final Pattern WORD_UNDER_WAY =
      Pattern.compile(
          "(?<!\\p{javaJavaIdentifierPart})[%\\p{javaJavaIdentifierStart}]\\p{javaJavaIdentifierPart}+$");

  private final GrowingText area;
  private final CellModel cell;
  private final Preferences preferences;
  private final SignatureHelp signatures;
  private final CompletionPopup completion;

  EditorKeys(GrowingText area, CellAssistant assistant, Preferences preferences) {
    this.area = area;
    cell = assistant.cell();
    this.preferences = preferences;
    signatures = new SignatureHelp(area, assistant);
    completion = new CompletionPopup(area, assistant, this::closesBrackets, signatures::showCall);
    area.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    area.addEventFilter(KeyEvent.KEY_TYPED, this::type);
  }

  void complete() {
    if (cell.isCode()) {
      completion.ask(true);
    }
  }

  /** Whether the user is choosing a name, or has yet to type an argument. */
  boolean isInMidThought() {
    String before = lineBeforeCaret().strip();
    boolean awaitsArgument = before.endsWith("(") || before.endsWith(",");
    return completion.isAtWork() || (area.isFocused() && awaitsArgument);
  }

  void explain() {
    if (cell.isCode()) {
      signatures.explain();
    }
  }

  private void press(KeyEvent key) {
    if (NEW_LINE.match(key)) {
      area.apply(Indentation.newLine(area.getText(), start(), end()));
    } else if (TAB.match(key)) {
      tab();
    } else if (BACK_TAB.match(key)) {
      backTab();
    } else if (COMPLETE.match(key)) {
      complete();
    } else if (!BACKSPACE.match(key) || !deletePair()) {
      return;
    }
    key.consume();
  }

  private void type(KeyEvent key) {
    if (!isText(key) || !cell.isCode()) {
      return;
    }
    char typed = key.getCharacter().charAt(0);
    if (typed == '(' && completion.takesOpener()) {
      key.consume();
      return;
    }
    Optional<Edit> edit =
        closesBrackets() && "()[]{}\"".indexOf(typed) >= 0
            ? Brackets.of(area.getText()).type(typed, start(), end())
            : Optional.empty();
    if (edit.isPresent()) {
      area.apply(edit.get());
      key.consume();
    } else if (typed == '}' && lineBeforeCaret().isBlank() && start() == end()) {
      reindent(Indentation::shallower);
    }
    if (preferences.of(Preferences.Switch.COMPLETE_AS_YOU_TYPE).get()) {
      Platform.runLater(() -> assistAfter(typed));
    }
  }

  private static boolean isText(KeyEvent key) {
    // AltGr is Ctrl and Alt together.
    boolean command = key.isMetaDown() || (key.isControlDown() && !key.isAltDown());
    return key.getCharacter().length() == 1 && !command;
  }

  private void assistAfter(char typed) {
    String before = lineBeforeCaret();
    boolean inWord = Character.isJavaIdentifierPart(typed) && WORD_UNDER_WAY.matcher(before).find();
    boolean wanted = (inWord && !completion.isAtWork()) || ".(,".indexOf(typed) >= 0;
    if (!wanted
        || !before.endsWith(String.valueOf(typed))
        || !Brackets.isInCode(area.getText(), start())) {
      return;
    }
    if (typed == '(' || typed == ',') {
      signatures.showCall();
    } else {
      completion.ask(false);
    }
  }

  private void tab() {
    String before = lineBeforeCaret();
    if (start() < end()) {
      reindent(Indentation::deeper);
    } else if (before.isEmpty() || before.endsWith(" ") || !cell.isCode()) {
      area.replaceSelection(Indentation.STEP);
    } else {
      complete();
    }
  }

  private void backTab() {
    if (start() < end() || lineBeforeCaret().isBlank() || !cell.isCode()) {
      reindent(Indentation::shallower);
    } else {
      explain();
    }
  }

  private boolean deletePair() {
    Optional<Edit> edit =
        closesBrackets() && start() == end()
            ? Brackets.of(area.getText()).deletePair(start())
            : Optional.empty();
    edit.ifPresent(area::apply);
    return edit.isPresent();
  }

  private void reindent(UnaryOperator<String> change) {
    area.apply(Edit.ofLines(area.getText(), start(), end(), change));
  }

  private boolean closesBrackets() {
    return cell.isCode() && preferences.of(Preferences.Switch.CLOSE_BRACKETS).get();
  }

  private int start() {
    return area.getSelection().getStart();
  }

  private int end() {
    return area.getSelection().getEnd();
  }

  private String lineBeforeCaret() {
    return area.getText(area.getCurrentParagraph()).substring(0, area.getCaretColumn());
  }
}
