package dev.kindling.workbench.picture;

import dev.kindling.profile.text.Formats;
import dev.kindling.workbench.controls.Nodes;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;

/** Small menus of columns, whose names are shown as they are. */
final class Menus {
  private static final int LONGEST_CHOICE = 22;

  private Menus() {}

  static MenuButton button() {
    MenuButton button = Nodes.styled(new MenuButton(), "column-menu");
    button.setMnemonicParsing(false);
    return Nodes.focusedOnlyByKeys(button);
  }

  /** Says what a menu chooses, and what is chosen. */
  static void name(MenuButton button, String purpose, String choice) {
    button.setText(purpose + ": " + Formats.brief(choice, LONGEST_CHOICE));
    button.setAccessibleText(purpose + ": " + choice);
  }

  static MenuItem item(String text, boolean ticked, Runnable action) {
    var item = new CheckMenuItem(text);
    item.setMnemonicParsing(false);
    item.setSelected(ticked);
    item.setOnAction(
        _ -> {
          item.setSelected(ticked);
          action.run();
        });
    return item;
  }
}
