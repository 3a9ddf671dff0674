package dev.kindling.workbench.commands;

import static java.util.Objects.requireNonNull;

import dev.kindling.workbench.controls.Nodes;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The list of keys: those of the menus, and those that no menu has. */
public final class KeyHelp {
  private static final double WIDTH = 860;
  private static final String EDITING =
      """
      Esc | Leave the editor
      Tab, Ctrl+Space | Complete
      Shift+Tab | After a name: its Javadoc
      Tab, Shift+Tab | Indent, outdent
      """;
  private static final String COMMANDING =
      """
      Enter | Edit the cell
      J, K, Down, Up | Select the next or the previous cell
      Shift with these | Select several cells
      Home, End, Ctrl+A | Select the first, the last, all
      Space, Shift+Space | Scroll down, up
      Tab | Go through the cell's links and controls
      1 to 6 | Make a heading
      Left, Right, Space | In a replay: back, forward, play
      """;

  private KeyHelp() {}

  /** Opens it over a menu bar's window. */
  public static void show(MenuBar bar) {
    Map<Boolean, List<Command>> byMode =
        Command.in(bar.getMenus()).stream()
            .filter(command -> !command.key().isEmpty())
            .collect(Collectors.partitioningBy(Command::isOfCommandMode));
    var left = new GridPane();
    addSection(left, "Anywhere", "", requireNonNull(byMode.get(false)));
    var right = new GridPane();
    addSection(right, "While editing", EDITING, List.of());
    addSection(right, "After Esc", COMMANDING, requireNonNull(byMode.get(true)));
    var page = new ScrollPane(Nodes.styled(new HBox(left, right), "key-help"));
    page.setPrefSize(WIDTH, bar.getScene().getHeight() - 200);
    page.setMinHeight(Region.USE_PREF_SIZE);
    page.setFitToWidth(true);
    page.setAccessibleText("Keys");
    var dialog = new Alert(Alert.AlertType.NONE, "", ButtonType.CLOSE);
    dialog.setTitle("Keys");
    dialog.getDialogPane().setContent(page);
    dialog.getDialogPane().getStyleClass().add("wide-dialog");
    dialog.initOwner(bar.getScene().getWindow());
    dialog.show();
    page.requestFocus();
  }

  private static void addSection(GridPane table, String title, String lines, List<Command> more) {
    table.add(Nodes.label(title.toUpperCase(Locale.ROOT), "section"), 0, table.getRowCount(), 2, 1);
    lines
        .lines()
        .map(line -> line.split(" \\| ", -1))
        .forEach(row -> addRow(table, row[0], row[1]));
    more.forEach(command -> addRow(table, command.key(), command.name()));
  }

  private static void addRow(GridPane table, String key, String meaning) {
    table.addRow(table.getRowCount(), Nodes.label(key, "key"), new Label(meaning));
  }
}
