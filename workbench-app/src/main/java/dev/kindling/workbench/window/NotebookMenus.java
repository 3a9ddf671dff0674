package dev.kindling.workbench.window;

import static dev.kindling.workbench.commands.MenuItems.check;
import static dev.kindling.workbench.commands.MenuItems.endingIn;
import static dev.kindling.workbench.commands.MenuItems.inCommandMode;
import static dev.kindling.workbench.commands.MenuItems.item;
import static dev.kindling.workbench.commands.MenuItems.keyed;
import static dev.kindling.workbench.commands.MenuItems.line;
import static dev.kindling.workbench.commands.MenuItems.menu;

import dev.kindling.workbench.commands.Command;
import dev.kindling.workbench.commands.KeyHelp;
import dev.kindling.workbench.commands.QuietMenuBar;
import dev.kindling.workbench.files.Samples;
import dev.kindling.workbench.model.Document;
import dev.kindling.workbench.model.NotebookModel;
import dev.kindling.workbench.model.OpenNotebooks;
import dev.kindling.workbench.model.Preferences;
import dev.kindling.workbench.model.Workbench;
import dev.kindling.workbench.picture.Studio;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;

/** A notebook's menu bar. */
final class NotebookMenus extends QuietMenuBar {
  private final Workbench workbench;
  private final NotebookModel notebook;
  private final NotebookPage page;
  private final CommonMenus common;

  NotebookMenus(Workbench workbench, Studio studio, NotebookPage page, BooleanProperty sizing) {
    this.workbench = workbench;
    this.page = page;
    notebook = page.notebook();
    common = new CommonMenus(workbench, studio, this);
    var cells = new CellMenus(notebook, page.view());
    getMenus()
        .addAll(
            file(),
            cells.edit(),
            cells.cell(),
            view(),
            cells.run(),
            cluster(sizing),
            settings(),
            help());
    setMinWidth(USE_PREF_SIZE);
    Command.bindKeys(getMenus(), page.view().keys()::bind);
    page.view().setCellMenu(cells::context);
  }

  private Menu file() {
    Document document = notebook.document();
    return common.file(
        item(
            "Save",
            "Shortcut+S",
            () -> {
              var _ = document.save();
            }),
        item(
            "Save As…",
            "Shortcut+Shift+S",
            () -> {
              var _ = document.saveAs();
            }),
        item("Reload from Disk", notebook::reload),
        line(),
        item("Import Data…", "Shortcut+I", page.view()::chooseAndImport),
        item("Export as HTML…", () -> notebook.export(".html")),
        item("Export as Markdown…", () -> notebook.export(".md")),
        line(),
        item("Close Tab", "Shortcut+W", () -> workbench.notebooks().close(notebook)));
  }

  private Menu view() {
    Preferences preferences = workbench.preferences();
    return common.view(
        line(),
        item("Files", "Shortcut+1", () -> page.goTo(NotebookPage.FILES)),
        item("Outline", "Shortcut+2", () -> page.goTo(NotebookPage.OUTLINE)),
        item("Variables", "Shortcut+3", () -> page.goTo(NotebookPage.VARIABLES)),
        item("Jobs", "Shortcut+4", () -> page.goTo(NotebookPage.JOBS)),
        item("Next Part of the Window", "F6", page::focusNextPart),
        line(),
        endingIn(this::tabs, menu("Go to Tab")),
        item("Next Tab", "Ctrl+Tab", () -> workbench.notebooks().showNext(1)),
        item("Previous Tab", "Ctrl+Shift+Tab", () -> workbench.notebooks().showNext(-1)),
        line(),
        item("Zoom In", "Shortcut+Equals", () -> preferences.zoomBy(1)),
        item("Zoom Out", "Shortcut+Minus", () -> preferences.zoomBy(-1)),
        item("Actual Size", "Shortcut+0", preferences::resetZoom));
  }

  private List<MenuItem> tabs() {
    OpenNotebooks notebooks = workbench.notebooks();
    return notebooks.all().stream()
        .map(each -> item(each.document().name(), () -> notebooks.show(each)))
        .toList();
  }

  private Menu cluster(BooleanProperty sizing) {
    var faults = new FaultItems(notebook.kernel());
    return endingIn(
        () -> faults.of(notebook.kernel().cluster().getValue().living()),
        menu(
            "Cluster",
            keyed("Shortcut+K", common.setting("Cluster View", Preferences.Switch.CLUSTER_VIEW)),
            check("Executor Sizing", sizing),
            item("Engine, Executors and Cores…", page::chooseEngine),
            line(),
            faults.add()));
  }

  private Menu settings() {
    return menu(
        "Settings",
        inCommandMode("Shift+L", common.setting("Line Numbers", Preferences.Switch.LINE_NUMBERS)),
        common.setting("Complete as You Type", Preferences.Switch.COMPLETE_AS_YOU_TYPE),
        common.setting("Check as You Type", Preferences.Switch.CHECK_AS_YOU_TYPE),
        common.setting("Close Brackets and Quotes", Preferences.Switch.CLOSE_BRACKETS));
  }

  private Menu help() {
    Menu help =
        menu(
            "Help",
            item("Keys", "F1", () -> KeyHelp.show(this)),
            item("Magics and Helpers", () -> page.addAndRun("%help")),
            item("From PySpark and Scala", () -> page.addAndRun("%help pyspark")),
            line());
    for (Samples.Sample sample : workbench.samples().all()) {
      help.getItems().add(item(sample.title(), () -> workbench.openSample(sample)));
    }
    return help;
  }
}
