package dev.kindling.workbench.controls;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;

/** A list whose rows act on a click, and on Enter. */
public final class ActionList<T> extends ListView<T> {
  private final Consumer<T> action;

  /** A list with a name for screen readers, which has {@code fill} say what each row shows. */
  public ActionList(String name, BiConsumer<ListCell<T>, T> fill, Consumer<T> action) {
    this.action = action;
    getStyleClass().add("action-list");
    setAccessibleText(name);
    setCellFactory(_ -> new Row(fill));
    addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    focusVisibleProperty().subscribe((_, _) -> selectAny());
  }

  /** Says this while it has no rows. */
  public void whenEmpty(String hint) {
    setPlaceholder(Nodes.paragraph(hint, "muted", "placeholder-text"));
  }

  /** Shows these rows, and leaves the list alone if it does already. */
  public void show(List<? extends T> rows) {
    if (!rows.equals(getItems())) {
      int selected = getSelectionModel().getSelectedIndex();
      getItems().setAll(rows);
      getSelectionModel().select(Math.min(selected, rows.size() - 1));
      selectAny();
    }
  }

  /** Selects the row that is so many further down, and after the last the first. */
  public void step(int rows) {
    if (!getItems().isEmpty()) {
      int row = Math.floorMod(getSelectionModel().getSelectedIndex() + rows, getItems().size());
      getSelectionModel().select(row);
      scrollTo(Math.max(0, row - 4));
    }
  }

  /** Gives it the keys, and a row for them to act on. */
  @Override
  public void requestFocus() {
    super.requestFocus();
    selectAny();
  }

  private void selectAny() {
    if (isFocused() && getSelectionModel().isEmpty()) {
      getSelectionModel().selectFirst();
    }
  }

  private void press(KeyEvent key) {
    T item = getSelectionModel().getSelectedItem();
    if (key.getCode() == KeyCode.ENTER && item != null) {
      key.consume();
      action.accept(item);
    }
  }

  private final class Row extends ListCell<T> {
    private final BiConsumer<ListCell<T>, T> fill;

    Row(BiConsumer<ListCell<T>, T> fill) {
      this.fill = fill;
      getStyleClass().setAll("entry");
      setPrefWidth(0);
      setOnMouseClicked(
          click -> {
            boolean plain = click.getButton() == MouseButton.PRIMARY && click.isStillSincePress();
            // The second click of a double one would land on whatever the first brought up.
            if (getItem() != null && plain && click.getClickCount() != 2) {
              action.accept(getItem());
            }
          });
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
      super.updateItem(item, empty);
      setText(null);
      setGraphic(null);
      setTooltip(null);
      setOnDragDetected(null);
      setAccessibleText(null);
      if (item != null && !empty) {
        fill.accept(this, item);
      }
    }
  }
}
