package dev.kindling.workbench.commands;

import dev.kindling.workbench.controls.ActionList;
import dev.kindling.workbench.controls.Nodes;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;

/** Finds a command by some words of its name, and runs it. */
public final class CommandPalette {
  private static final double WIDTH = 560;
  private static final double BELOW_TOP = 84;

  private final List<Command> all;
  private final Popup popup = new Popup();
  private final TextField query = new TextField();
  private final ActionList<Command> list =
      new ActionList<>("Commands", CommandPalette::fill, this::run);

  private CommandPalette(List<Menu> menus) {
    all = Command.in(menus);
    query.setPromptText("Type a command");
    query.setAccessibleText("Command");
    query.textProperty().subscribe(this::narrow);
    list.setFocusTraversable(false);
    list.whenEmpty("No command has these words.");
    VBox box = Nodes.styled(new VBox(query, list), "palette");
    box.setPrefWidth(WIDTH);
    popup.getContent().add(box);
    popup.setAutoHide(true);
    popup.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    // A popup's window goes on getting the keys that the popup leaves, and its editor would act.
    popup.addEventHandler(KeyEvent.ANY, Event::consume);
  }

  /** Opens it over a menu bar's window, with the commands of that bar. */
  public static void open(MenuBar bar) {
    var palette = new CommandPalette(bar.getMenus());
    Scene scene = bar.getScene();
    Point2D corner = scene.getRoot().localToScreen((scene.getWidth() - WIDTH) / 2, BELOW_TOP);
    palette.popup.show(scene.getWindow(), corner.getX(), corner.getY());
    palette.query.requestFocus();
  }

  private void narrow(String words) {
    list.getItems().setAll(Command.matching(words, all));
    list.getSelectionModel().selectFirst();
    list.scrollTo(0);
  }

  private void press(KeyEvent key) {
    switch (key.getCode()) {
      case UP -> list.step(-1);
      case DOWN -> list.step(1);
      case ESCAPE -> popup.hide();
      case ENTER ->
          Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(this::run);
      default -> {
        return;
      }
    }
    key.consume();
  }

  private void run(Command command) {
    popup.hide();
    Platform.runLater(command::run);
  }

  private static void fill(ListCell<Command> row, Command command) {
    String state = command.item() instanceof CheckMenuItem check && check.isSelected() ? " ✓" : "";
    var line =
        new HBox(
            new Label(command.name() + state),
            Nodes.label(command.menu(), "muted"),
            Nodes.spacer(),
            Nodes.label(command.key(), "key"));
    row.setGraphic(Nodes.styled(line, "command"));
    row.setAccessibleText(command.name() + state + ", " + command.menu() + " " + command.key());
  }
}
