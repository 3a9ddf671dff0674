package dev.kindling.workbench.window;

import static java.util.Objects.requireNonNull;

import dev.kindling.workbench.commands.MenuItems;
import dev.kindling.workbench.commands.QuietMenuBar;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.log.JobList;
import dev.kindling.workbench.log.LogView;
import dev.kindling.workbench.model.Dialogs;
import dev.kindling.workbench.model.LogModel;
import dev.kindling.workbench.model.NotebookModel;
import dev.kindling.workbench.model.OpenNotebooks;
import dev.kindling.workbench.model.Preferences;
import dev.kindling.workbench.model.Workbench;
import dev.kindling.workbench.picture.Studio;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The window: it shows the page of whichever notebook or event log is in front. */
public final class WorkbenchWindow {
  private static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");
  private static final double ROOMY_WIDTH = 1400;
  private static final Preferences.Size SIZE_AT_FIRST = new Preferences.Size(1440, 900);

  private final Stage stage;
  private final Workbench workbench;
  private final Studio studio;
  private final Sizing sizing = new Sizing();

  /** It stays, since a root that is replaced loses the theme's colours for a moment. */
  private final BorderPane root = new BorderPane();

  private final Scene scene;
  private final NotebookTabs tabs;
  private final Map<NotebookModel, NotebookPage> pages = new HashMap<>();

  /** Shows a workbench on a stage. Call it on the UI thread. */
  public WorkbenchWindow(Stage stage, Workbench.Start start, Dialogs dialogs) {
    this.stage = stage;
    workbench = new Workbench(start, new FrameClock(), thread("disk"), dialogs);
    studio = new Studio(workbench.preferences(), thread("picture-layout"), workbench.services());
    Look.loadFonts();
    scene = new Scene(root);
    OpenNotebooks notebooks = workbench.notebooks();
    tabs = new NotebookTabs(notebooks, workbench::createNotebook);
    studio.theme().subscribe(theme -> Look.apply(theme, scene));
    notebooks.all().subscribe(() -> pages.keySet().retainAll(notebooks.all()));
    notebooks.shown().subscribe(_ -> showNotebook());
    workbench.log().subscribe((_, log) -> showLog(log));
    scene.addEventFilter(KeyEvent.KEY_PRESSED, this::runAccelerator);
    scene
        .widthProperty()
        .subscribe(
            width -> root.pseudoClassStateChanged(NARROW, width.doubleValue() < ROOMY_WIDTH));
    stage.setScene(scene);
    place(Screen.getPrimary().getVisualBounds());
    stage.focusedProperty().subscribe((_, _) -> workbench.notebook().document().lookAtFile());
    stage.setOnCloseRequest(
        request -> {
          request.consume();
          notebooks.whenFreeToLeave(this::close);
        });
    stage.show();
    workbench.offerRecovery(() -> {});
    WarmUp.start();
  }

  public Workbench workbench() {
    return workbench;
  }

  private void showNotebook() {
    // A question about a notebook may come up while an event log is in front of it.
    workbench.closeLog();
    NotebookPage page =
        pages.computeIfAbsent(
            workbench.notebook(),
            notebook -> new NotebookPage(workbench, notebook, studio, sizing));
    show(page.with(tabs), page.title());
    if (workbench.notebook().isBlank()) {
      page.view().edit();
    } else {
      page.view().command();
    }
  }

  private void showLog(@Nullable LogModel log) {
    if (log == null) {
      showNotebook();
      return;
    }
    var view = new LogView(log, studio);
    var bar = new QuietMenuBar();
    var menus = new CommonMenus(workbench, studio, bar);
    bar.getMenus()
        .addAll(
            menus.file(
                MenuItems.item("Choose Source Folder…", log.code()::chooseFolder),
                MenuItems.item("Close Event Log", "Shortcut+W", workbench::closeLog)),
            menus.view(),
            MenuItems.menu("Cluster", MenuItems.check("Executor Sizing", sizing.shown())));
    var top =
        new HBox(bar, Nodes.spacer(), Nodes.link("Back to the notebook", workbench::closeLog));
    Node inspector = Nodes.styled(Inspector.of(log, view, studio), "detail-panel");
    var frame =
        new Frame(Nodes.styled(top, "log-top"), new JobList(log), view, inspector, workbench);
    frame.setBottom(sizing.panel(studio, log::folder));
    show(frame, new SimpleStringProperty(log.file().getFileName() + " – Kindling"));
  }

  private void show(Frame frame, ObservableValue<String> title) {
    if (!frame.equals(root.getCenter())) {
      // The last page's menus must not keep their keys.
      scene.getAccelerators().clear();
      root.setCenter(frame);
    }
    stage.titleProperty().bind(title);
  }

  /** The menus' keys come first, since an editor would swallow some. A field has its own Undo. */
  private void runAccelerator(KeyEvent key) {
    if (key.getTarget() instanceof TextInputControl
        && (key.getCode() == KeyCode.Z || key.getCode() == KeyCode.ENTER)) {
      return;
    }
    Optional<KeyCombination> pressed =
        scene.getAccelerators().keySet().stream().filter(each -> each.match(key)).findFirst();
    if (pressed.isPresent()) {
      key.consume();
      requireNonNull(scene.getAccelerators().get(pressed.get())).run();
    }
  }

  /** Left to itself, a stage as high as the screen has its title bar above the screen's edge. */
  private void place(Rectangle2D screen) {
    Preferences.Size size = workbench.preferences().windowSize().orElse(SIZE_AT_FIRST);
    stage.setMinWidth(900);
    stage.setMinHeight(500);
    stage.setWidth(Math.min(size.width(), screen.getWidth()));
    stage.setHeight(Math.min(size.height(), screen.getHeight()));
    stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
    stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
  }

  private void close() {
    var size = new Preferences.Size((int) stage.getWidth(), (int) stage.getHeight());
    workbench.preferences().rememberWindow(size);
    stage.hide();
  }

  private static Executor thread(String name) {
    return Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().name(name).factory());
  }
}
