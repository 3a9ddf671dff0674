package dev.kindling.workbench.commands;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;

/**
 * One item of the menus.
 *
 * @param menu the one that it is in
 */
public record Command(String menu, MenuItem item) {
  /** All that the menus offer now, in their order. */
  public static List<Command> in(List<Menu> menus) {
    List<Command> commands = new ArrayList<>();
    menus.forEach(menu -> collect(menu, commands));
    return commands;
  }

  /** Gives each key of command mode that the menus name to a binder, with what it does. */
  public static void bindKeys(List<Menu> menus, BiConsumer<String, Runnable> binder) {
    for (Command command : in(menus)) {
      if (command.isOfCommandMode()) {
        binder.accept(command.item().getAccelerator().getName(), command::run);
      }
    }
  }

  /**
   * Those that have every word of a query. One whose name starts with the query comes first, then
   * one whose name has the words without the help of its menu's.
   */
  static List<Command> matching(String query, List<Command> all) {
    String typed = query.strip().toLowerCase(Locale.ROOT);
    Predicate<String> hasWords =
        text -> Stream.of(typed.split("\\s+")).allMatch(text.toLowerCase(Locale.ROOT)::contains);
    return all.stream()
        .filter(command -> !command.item().isDisable())
        .filter(command -> hasWords.test(command.menu() + " " + command.name()))
        .sorted(
            Comparator.comparing(
                    (Command command) -> !command.name().toLowerCase(Locale.ROOT).startsWith(typed))
                .thenComparing(command -> !hasWords.test(command.name())))
        .toList();
  }

  /** Does what a click on its item would. */
  public void run() {
    if (item.isDisable()) {
      return;
    }
    if (item instanceof CheckMenuItem check) {
      check.setSelected(!check.isSelected());
    }
    item.fire();
  }

  String name() {
    return item.getText();
  }

  /** Its key as the user reads it, or "". */
  String key() {
    KeyCombination key = item.getAccelerator();
    return key == null ? "" : key.getDisplayText().replace("↵", "Enter");
  }

  boolean isOfCommandMode() {
    return item.getAccelerator() instanceof CommandKey;
  }

  private static void collect(Menu menu, List<Command> commands) {
    if (menu.getOnShowing() != null) {
      menu.getOnShowing().handle(new Event(Menu.ON_SHOWING));
    }
    for (MenuItem item : menu.getItems()) {
      if (item instanceof Menu inner) {
        collect(inner, commands);
      } else if (!(item instanceof SeparatorMenuItem)) {
        commands.add(new Command(menu.getText(), item));
      }
    }
  }
}
