package dev.kindling.workbench.controls;

import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.ContextMenuEvent;

/** The menu of a right click on text. */
public final class TextMenu {
  private TextMenu() {}

  /** Opens it where it was asked for. */
  public static void show(GrowingText area, ContextMenuEvent request) {
    boolean selected = area.getSelection().getLength() > 0;
    var menu =
        new ContextMenu(
            item("Cut", selected && area.isEditable(), area::cut),
            item("Copy", selected, area::copy),
            item("Paste", area.isEditable(), area::paste),
            item("Select All", true, area::selectAll));
    menu.show(area.getScene().getWindow(), request.getScreenX(), request.getScreenY());
    request.consume();
  }

  private static MenuItem item(String name, boolean possible, Runnable action) {
    var item = new MenuItem(name);
    item.setDisable(!possible);
    item.setOnAction(_ -> action.run());
    return item;
  }
}
