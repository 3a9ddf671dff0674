package dev.kindling.workbench.window;

import static dev.kindling.workbench.commands.MenuItems.check;
import static dev.kindling.workbench.commands.MenuItems.endingIn;
import static dev.kindling.workbench.commands.MenuItems.item;
import static dev.kindling.workbench.commands.MenuItems.keyed;
import static dev.kindling.workbench.commands.MenuItems.line;
import static dev.kindling.workbench.commands.MenuItems.menu;
import static dev.kindling.workbench.commands.MenuItems.remark;

import dev.kindling.visualizers.style.Theme;
import dev.kindling.workbench.commands.CommandPalette;
import dev.kindling.workbench.model.Preferences;
import dev.kindling.workbench.model.Workbench;
import dev.kindling.workbench.picture.Studio;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/** What the menus of a notebook and of an event log have in common. */
record CommonMenus(Workbench workbench, Studio studio, MenuBar bar) {
  /** The File menu, with the items that depend on what is open in its middle. */
  Menu file(MenuItem... own) {
    Menu file =
        menu(
            "File",
            item("New Notebook", "Shortcut+N", workbench::createNotebook),
            item("Open…", "Shortcut+O", workbench::chooseAndOpen),
            endingIn(this::recentFiles, menu("Open Recent")),
            item("Open Rolling Event Log…", workbench::chooseAndOpenLogFolder),
            item("Recover Unsaved Work…", this::recover),
            item("Compare Runs…", () -> new CompareWindow(workbench, studio).open(window())),
            line());
    file.getItems().addAll(own);
    file.getItems().addAll(line(), item("Quit", "Shortcut+Q", this::quit));
    return file;
  }

  /** The View menu, with more items at its end. */
  Menu view(MenuItem... own) {
    Preferences preferences = workbench.preferences();
    var dark = new CheckMenuItem("Dark Theme");
    dark.setOnAction(_ -> preferences.theme().set(dark.isSelected() ? Theme.DARK : Theme.LIGHT));
    Menu view =
        menu(
            "View",
            item("Command Palette…", "Shortcut+Shift+P", () -> CommandPalette.open(bar)),
            line(),
            dark,
            keyed("Shortcut+B", setting("Left Panel", Preferences.Switch.LEFT_PANEL)),
            keyed("Shortcut+Shift+B", setting("Right Panel", Preferences.Switch.RIGHT_PANEL)));
    view.getItems().addAll(own);
    view.setOnShowing(_ -> dark.setSelected(preferences.theme().get() == Theme.DARK));
    return view;
  }

  MenuItem setting(String name, Preferences.Switch choice) {
    return check(name, workbench.preferences().of(choice));
  }

  private List<MenuItem> recentFiles() {
    List<MenuItem> files =
        workbench.preferences().recent().stream()
            .map(file -> item(nameOf(file), () -> workbench.open(file)))
            .toList();
    return files.isEmpty() ? List.of(remark("No files yet")) : files;
  }

  private static String nameOf(Path file) {
    return file.getFileName() + " – " + file.getParent();
  }

  private void recover() {
    workbench.offerRecovery(() -> workbench.notice().set("There is no unsaved work to recover."));
  }

  private void quit() {
    window().fireEvent(new WindowEvent(window(), WindowEvent.WINDOW_CLOSE_REQUEST));
  }

  private Window window() {
    return bar.getScene().getWindow();
  }
}
