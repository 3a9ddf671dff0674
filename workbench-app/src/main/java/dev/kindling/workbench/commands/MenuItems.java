package dev.kindling.workbench.commands;

import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;

/** Shorthands for building menus. */
public final class MenuItems {
  private MenuItems() {}

  /** A menu of these items. */
  public static Menu menu(String name, MenuItem... items) {
    return new Menu(name, null, items);
  }

  /** A menu whose last items are listed anew each time that it opens. */
  public static Menu endingIn(Supplier<List<MenuItem>> changing, Menu menu) {
    int fixed = menu.getItems().size();
    // A menu with no items never reports that it is about to show.
    menu.getItems().add(line());
    menu.setOnShowing(
        _ -> {
          int old = menu.getItems().size();
          menu.getItems().addAll(changing.get());
          menu.getItems().remove(fixed, old);
        });
    return menu;
  }

  /** An item with no key. */
  public static MenuItem item(String name, Runnable action) {
    var item = new MenuItem(name);
    item.setMnemonicParsing(false);
    item.setOnAction(_ -> action.run());
    return item;
  }

  /** An item whose key works in both modes. */
  public static MenuItem item(String name, String key, Runnable action) {
    return keyed(key, item(name, action));
  }

  /** An item whose key, such as "Shift+M" or "D D", works in command mode. */
  public static MenuItem command(String name, String keys, Runnable action) {
    return inCommandMode(keys, item(name, action));
  }

  /** The item, with a key that works in command mode. */
  public static MenuItem inCommandMode(String keys, MenuItem item) {
    item.setAccelerator(new CommandKey(keys));
    return item;
  }

  /** An item that turns something on and off. It follows the value only weakly. */
  public static MenuItem check(String name, BooleanProperty value) {
    var item = new CheckMenuItem(name);
    item.selectedProperty().bindBidirectional(value);
    return item;
  }

  /** The item, with a key that works in both modes. */
  public static MenuItem keyed(String key, MenuItem item) {
    item.setAccelerator(KeyCombination.valueOf(key));
    return item;
  }

  /** The item, greyed out while it can do nothing. */
  public static MenuItem onlyIf(ObservableValue<Boolean> possible, MenuItem item) {
    item.disableProperty().bind(possible.map(yes -> !yes));
    return item;
  }

  /** An item that only says something. */
  public static MenuItem remark(String text) {
    var remark = new MenuItem(text);
    remark.setDisable(true);
    return remark;
  }

  /** A line between groups of items. */
  public static MenuItem line() {
    return new SeparatorMenuItem();
  }
}
