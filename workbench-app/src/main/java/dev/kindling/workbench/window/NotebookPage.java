package dev.kindling.workbench.window;

import dev.kindling.kernel.assist.VariableInfo;
import dev.kindling.workbench.cells.NotebookView;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.controls.TabbedPanel;
import dev.kindling.workbench.model.Document;
import dev.kindling.workbench.model.NotebookModel;
import dev.kindling.workbench.model.Preferences;
import dev.kindling.workbench.model.Workbench;
import dev.kindling.workbench.panels.FileList;
import dev.kindling.workbench.panels.Outline;
import dev.kindling.workbench.panels.RunList;
import dev.kindling.workbench.panels.SampleList;
import dev.kindling.workbench.panels.VariableList;
import dev.kindling.workbench.picture.Studio;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** All that the window shows of one notebook. */
final class NotebookPage {
  static final String FILES = "Files";
  static final String OUTLINE = "Outline";
  static final String VARIABLES = "Variables";
  static final String JOBS = "Jobs";
  private static final String LEARN = "Learn";
  private static final String INSPECTOR = "Inspector";

  private final Workbench workbench;
  private final NotebookModel notebook;
  private final Studio studio;
  private final NotebookView view;
  private final EngineButton engine;
  private final TabbedPanel left = new TabbedPanel("side-panel");
  private final TabbedPanel right = new TabbedPanel("detail-panel");
  private final HBox menuRow;
  private final Toolbar toolbar;
  private final VBox bottom;
  private final Frame frame;

  NotebookPage(Workbench workbench, NotebookModel notebook, Studio studio, Sizing sizing) {
    this.workbench = workbench;
    this.notebook = notebook;
    this.studio = studio;
    view = new NotebookView(notebook, studio);
    engine = new EngineButton(notebook.kernel());
    toolbar = new Toolbar(notebook, view, engine);
    menuRow = new HBox(new NotebookMenus(workbench, studio, this, sizing.shown()));
    BooleanProperty clusterShown = workbench.preferences().of(Preferences.Switch.CLUSTER_VIEW);
    bottom =
        new VBox(
            Frame.shownIf(clusterShown, new ClusterPanel(notebook.kernel(), clusterShown, studio)),
            sizing.panel(studio, notebook.document()::folder),
            new StatusBar(notebook, clusterShown, view::command));
    fillPanels();
    frame = new Frame(new VBox(menuRow, toolbar), left, view, right, workbench);
    frame.setBottom(bottom);
    frame.addNotice(notebook.notice());
    frame.addNotice(
        notebook.document().changedElsewhere().map(this::sayIfChangedElsewhere),
        Nodes.link("Reload", notebook::reload));
    frame.addEventFilter(KeyEvent.KEY_PRESSED, this::returnOnEscape);
  }

  NotebookModel notebook() {
    return notebook;
  }

  NotebookView view() {
    return view;
  }

  /** The page with the window's one row of tabs in it. */
  Frame with(NotebookTabs tabs) {
    if (!menuRow.getChildren().contains(tabs)) {
      menuRow.getChildren().add(tabs);
    }
    return frame;
  }

  ObservableValue<String> title() {
    Document document = notebook.document();
    return Bindings.createStringBinding(
        () -> {
          boolean changed = document.state().getValue() == Document.State.CHANGED;
          return (changed ? "• " : "") + document.name() + " – Kindling";
        },
        document.file(),
        document.state());
  }

  void chooseEngine() {
    engine.open();
  }

  /** Shows a page of one of the panels, and gives it the keys. */
  void goTo(String page) {
    boolean atLeft = page.equals(FILES) || page.equals(OUTLINE);
    Preferences.Switch side =
        atLeft ? Preferences.Switch.LEFT_PANEL : Preferences.Switch.RIGHT_PANEL;
    workbench.preferences().of(side).set(true);
    TabbedPanel panel = atLeft ? left : right;
    panel.choose(page);
    panel.takeFocus();
  }

  void focusNextPart() {
    List<Parent> parts =
        Stream.<Parent>of(view, right, bottom, toolbar, left).filter(Node::isVisible).toList();
    long before = parts.stream().takeWhile(part -> !part.isFocusWithin()).count();
    Parent next = parts.get((int) (before + 1) % parts.size());
    if (next.equals(view)) {
      view.command();
    } else {
      Nodes.focusFirstIn(next);
    }
  }

  /** Adds a cell below the selected one, and runs it. */
  void addAndRun(String code) {
    notebook.cells().addCode(code);
    view.run();
  }

  private void fillPanels() {
    Document document = notebook.document();
    left.add(LEARN, () -> new SampleList(workbench, document));
    left.add(FILES, () -> new FileList(workbench, notebook, view::preview));
    left.add(OUTLINE, () -> new Outline(notebook, view::startAt));
    left.choose(
        document.file().getValue().startsWith(workbench.samples().folder()) ? LEARN : FILES);
    Inspector inspector = Inspector.of(notebook, view, studio);
    right.add(INSPECTOR, () -> inspector);
    right.add(VARIABLES, () -> new VariableList(notebook.kernel(), this::look));
    right.add(JOBS, () -> new RunList(notebook.runner().queue(), view::startAt, this::open));
    right.choose(INSPECTOR);
  }

  /** Showing a Dataset or an RDD takes a job, so the cell is left for the user to run. */
  private void look(VariableInfo variable) {
    notebook
        .cells()
        .addCode(
            variable.details().isEmpty() ? variable.name() : "display(" + variable.name() + ");");
    view.edit();
  }

  private void open(RunList.PastJob job) {
    new JobWindow(job, notebook, view, studio).open(frame.getScene().getWindow());
  }

  private String sayIfChangedElsewhere(boolean changed) {
    return changed ? "Another program has changed " + notebook.document().name() + "." : "";
  }

  private void returnOnEscape(KeyEvent key) {
    boolean beside = Stream.of(left, right, toolbar, bottom).anyMatch(Node::isFocusWithin);
    if (key.getCode() == KeyCode.ESCAPE && beside) {
      key.consume();
      view.command();
    }
  }
}
