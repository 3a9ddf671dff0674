package dev.kindling.workbench.commands;

import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.input.MouseEvent;

/** A menu bar that does not take the arrow keys merely because the pointer has passed over it. */
public class QuietMenuBar extends MenuBar {
  private final EventHandler<MouseEvent> guard =
      entered -> {
        if (getMenus().stream().noneMatch(Menu::isShowing)) {
          entered.consume();
        }
      };

  /** The skin makes its buttons anew whenever the menus change, and a filter is added only once. */
  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    for (Node button : lookupAll(".menu-button")) {
      button.addEventFilter(MouseEvent.MOUSE_ENTERED, guard);
    }
  }
}
