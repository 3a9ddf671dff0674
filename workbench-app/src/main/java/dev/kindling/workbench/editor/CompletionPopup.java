package dev.kindling.workbench.editor;

import dev.kindling.kernel.assist.Completion;
import dev.kindling.workbench.code.Edit;
import dev.kindling.workbench.code.Offer;
import dev.kindling.workbench.controls.ActionList;
import dev.kindling.workbench.controls.GrowingText;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.CellAssistant;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.scene.control.ListCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** Offers the kernel's completions at the caret, and narrows them as the user types on. */
final class CompletionPopup {
  private static final int MAX_ROWS = 9;
  private static final double ROW_HEIGHT = 24;
  private static final long EXPLAIN_MILLIS = 120;

  private final GrowingText area;
  private final CellAssistant assistant;

  private final BooleanSupplier closesBrackets;
  private final Runnable callOpened;
  private final CaretOverlay popup;
  private final ActionList<Completion> list =
      new ActionList<>("Completions", CompletionPopup::fill, this::accept);
  private final DocumentationPane documentation = new DocumentationPane();
  private Offer offer = Offer.NONE;

  /** Unless the user asked for the list, a word may be a new name, and Enter makes a new line. */
  private boolean enterAccepts;

  private int turn;
  private int awaited;
  private @Nullable String withBrackets;
  private int caretThen;

  CompletionPopup(
      GrowingText area,
      CellAssistant assistant,
      BooleanSupplier closesBrackets,
      Runnable callOpened) {
    this.area = area;
    this.assistant = assistant;
    this.closesBrackets = closesBrackets;
    this.callOpened = callOpened;
    list.getStyleClass().add("completions");
    list.setFixedCellSize(ROW_HEIGHT);
    list.setFocusTraversable(false);
    list.setMaxHeight(Region.USE_PREF_SIZE);
    list.getSelectionModel().selectedItemProperty().subscribe((_, match) -> explainSoon(match));
    HBox both = Nodes.styled(new HBox(list, documentation), "completion-popup");
    both.setPickOnBounds(false);
    popup = new CaretOverlay(area, both, false, this::press);
    area.caretPositionProperty().subscribe(this::narrowSoon);
    area.focusedProperty().subscribe(this::dismiss);
  }

  /** If the user {@code pressed} a key for it, a lone match is taken at once. */
  void ask(boolean pressed) {
    String code = area.getText();
    int own = ++turn;
    awaited++;
    var _ =
        assistant
            .complete(code, area.getCaretPosition())
            .thenAccept(
                found -> {
                  awaited--;
                  if (own == turn && area.isFocused()) {
                    show(Offer.of(code, found), pressed);
                  }
                });
  }

  /** Whether it shows, or is about to. */
  boolean isAtWork() {
    return popup.isShowing() || awaited > 0;
  }

  private void dismiss() {
    turn++;
    popup.hide();
  }

  private void show(Offer next, boolean pressed) {
    offer = next;
    enterAccepts = pressed || next.isOfMembers();
    list.getItems().clear();
    documentation.show(List.of(), false);
    narrow();
    if (pressed && list.getItems().size() == 1) {
      accept(list.getItems().getFirst());
    } else if (!list.getItems().isEmpty() && !popup.isShowing()) {
      popup.show();
    }
  }

  /** Steps into the brackets that a method has just been given, as their opener is typed again. */
  boolean takesOpener() {
    boolean fresh = area.getText().equals(withBrackets) && area.getCaretPosition() == caretThen;
    withBrackets = null;
    if (fresh && area.getText().startsWith(")", caretThen - 1)) {
      area.moveTo(caretThen - 1);
    }
    return fresh;
  }

  private void narrowSoon() {
    if (popup.isShowing()) {
      Platform.runLater(this::narrow);
    }
  }

  private void narrow() {
    List<Completion> matches = offer.matches(area.getText(), area.getCaretPosition());
    if (matches.isEmpty()) {
      popup.hide();
    } else if (!matches.equals(list.getItems())) {
      list.getItems().setAll(matches);
      list.setPrefHeight(Math.min(MAX_ROWS, matches.size()) * ROW_HEIGHT + 2);
      list.getSelectionModel().selectFirst();
      list.scrollTo(0);
    }
  }

  /** It waits a moment, so that somebody who types on does not queue behind it. */
  private void explainSoon(@Nullable Completion match) {
    CompletableFuture.delayedExecutor(EXPLAIN_MILLIS, TimeUnit.MILLISECONDS, Platform::runLater)
        .execute(() -> explain(match));
  }

  private void explain(@Nullable Completion match) {
    if (match == null
        || !popup.isShowing()
        || !match.equals(list.getSelectionModel().getSelectedItem())) {
      return;
    }
    String code = offer.lead() + match.text() + (match.kind() == Completion.Kind.METHOD ? "(" : "");
    var _ =
        assistant
            .document(code, code.length())
            .thenAccept(
                found -> {
                  if (match.equals(list.getSelectionModel().getSelectedItem())) {
                    boolean about =
                        found.stream().anyMatch(it -> it.signature().contains(match.text()));
                    documentation.show(about ? found : List.of(), true);
                  }
                });
  }

  private void press(KeyEvent key) {
    // A fast typist can press Enter before the list has caught up.
    narrow();
    Completion match = list.getSelectionModel().getSelectedItem();
    boolean plain = !key.isShiftDown() && !key.isShortcutDown() && !key.isAltDown();
    if (match != null && popup.isShowing() && plain && act(key.getCode(), match)) {
      key.consume();
    }
  }

  private boolean act(KeyCode key, Completion match) {
    switch (key) {
      case TAB -> accept(match);
      case ESCAPE -> dismiss();
      case UP, DOWN -> {
        enterAccepts = true;
        list.step(key == KeyCode.UP ? -1 : 1);
      }
      case ENTER -> {
        return enter(match);
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  /** If the word is whole already, as in Math.PI, Enter goes on to make a new line. */
  private boolean enter(Completion match) {
    boolean whole =
        match.kind() != Completion.Kind.METHOD
            && offer.isTyped(match, area.getText(), area.getCaretPosition());
    boolean accepts = enterAccepts && !whole;
    if (accepts) {
      accept(match);
    } else {
      dismiss();
    }
    return accepts;
  }

  private void accept(Completion match) {
    dismiss();
    Edit edit =
        offer.accept(match, area.getText(), area.getCaretPosition(), closesBrackets.getAsBoolean());
    area.apply(edit);
    withBrackets = edit.text().equals(match.text()) ? null : area.getText();
    caretThen = edit.caret();
    if (area.getText().startsWith("(", edit.caret() - 1)) {
      callOpened.run();
    }
  }

  private static void fill(ListCell<Completion> row, Completion match) {
    String kind = match.kind().name().toLowerCase(Locale.ROOT);
    row.setGraphic(Nodes.styled(new Text(match.text()), "completion", "completion-" + kind));
    row.setText(Offer.detailOf(match));
    row.setAccessibleText(match.text() + ", " + kind + " " + match.detail());
  }
}
