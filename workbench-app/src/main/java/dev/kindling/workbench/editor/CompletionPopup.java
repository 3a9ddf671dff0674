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
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import javafx.stage.Screen;
import org.jspecify.annotations.Nullable;

/** Offers the kernel's completions at the caret, and narrows them as the user types on. */
final class CompletionPopup {
  private static final int MAX_ROWS = 9;
  private static final double ROW_HEIGHT = 24;
  private static final double ROOM = 300;

  private final GrowingText area;
  private final CellAssistant assistant;

  private final BooleanSupplier closesBrackets;
  private final Runnable callOpened;
  private final Popup popup = new Popup();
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
    // Without a compositor, a popup is opaque wherever its parts leave a gap.
    documentation.setMaxHeight(Double.MAX_VALUE);
    list.getSelectionModel().selectedItemProperty().subscribe((_, match) -> explain(match));
    popup.getContent().add(Nodes.styled(new HBox(list, documentation), "completion-popup"));
    popup.setOnShown(_ -> scrollToTop());
    popup.setOnHidden(_ -> documentation.show(List.of(), false));
    popup.setAutoHide(true);
    popup.setConsumeAutoHidingEvents(false);
    popup.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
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
    narrow();
    if (pressed && list.getItems().size() == 1) {
      accept(list.getItems().getFirst());
    } else if (!list.getItems().isEmpty() && !popup.isShowing()) {
      area.getCaretBounds().ifPresent(this::showBeside);
    }
  }

  /** Near the screen's lower edge it would be pushed up over the line, so it opens above. */
  private void showBeside(Bounds caret) {
    boolean above =
        Screen.getScreensForRectangle(caret.getMinX(), caret.getMinY(), 1, 1).stream()
            .anyMatch(screen -> caret.getMaxY() + ROOM > screen.getVisualBounds().getMaxY());
    popup.setAnchorLocation(
        above
            ? PopupWindow.AnchorLocation.CONTENT_BOTTOM_LEFT
            : PopupWindow.AnchorLocation.CONTENT_TOP_LEFT);
    popup.show(area, caret.getMinX(), above ? caret.getMinY() - 2 : caret.getMaxY() + 2);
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
    }
    if (!matches.equals(list.getItems())) {
      list.getItems().setAll(matches);
      list.setPrefHeight(Math.min(MAX_ROWS, matches.size()) * ROW_HEIGHT + 2);
      list.getSelectionModel().selectFirst();
      scrollToTop();
    }
  }

  /** A hidden popup lacks the theme, and scrolling would have its rows styled without it. */
  private void scrollToTop() {
    if (popup.isShowing()) {
      list.scrollTo(0);
    }
  }

  private void explain(@Nullable Completion match) {
    if (match == null) {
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
    if (match != null && plain && act(key.getCode(), match)) {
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
    Label name = Nodes.label(match.text(), "completion-" + kind);
    name.setMinWidth(Region.USE_PREF_SIZE);
    row.setGraphic(
        Nodes.styled(new HBox(name, Nodes.label(Offer.detailOf(match), "muted")), "completion"));
    row.setAccessibleText(match.text() + ", " + kind + " " + match.detail());
  }
}
