package dev.kindling.workbench.model;

import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.io.FileProblems;
import dev.kindling.kernel.message.TableTask;
import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.kernel.notebook.NotebookFile;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.setup.EngineChoice;
import dev.kindling.profile.event.CallSite;
import dev.kindling.visualizers.drawing.Target;
import dev.kindling.workbench.code.PathLiteral;
import dev.kindling.workbench.export.NotebookExport;
import dev.kindling.workbench.files.Drafts;
import dev.kindling.workbench.output.Inspection;
import dev.kindling.workbench.output.JobsModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** An open notebook: its cells, its file and its kernel, and what passes between them. */
public final class NotebookModel {
  /** A line of a cell, counted from 1. */
  public record Line(CellModel cell, int number) {}

  private final Services services;
  private final CellList cells;
  private final Document document;
  private final KernelModel kernel;
  private final Marker marker;
  private final ObjectProperty<@Nullable Inspection> inspection = new SimpleObjectProperty<>();
  private final StringProperty notice = new SimpleStringProperty("");
  private final ObjectProperty<Long> edits = new SimpleObjectProperty<>(0L);
  private final CellRunner runner;
  private final Autosave autosave;
  private final FindModel find;

  /** As it was read, and with any other engine that the user has chosen: all that is not cells. */
  private Notebook original;

  NotebookModel(Services common, Loaded loaded, ObservableList<Cell> clipboard, Drafts drafts) {
    services = common.telling(notice::set);
    original = loaded.notebook();
    cells = new CellList(original.cells(), clipboard, this::edited);
    document = new Document(services, loaded.file(), loaded.stamp(), this::stored);
    autosave = new Autosave(document, drafts, services);
    kernel = new KernelModel(services, engineOf(original), document.folder(), this::kernelReplaced);
    runner = new CellRunner(cells, kernel, services.ui(), this::show);
    find = new FindModel(cells, edits);
    marker = new Marker(cells);
    markStoredRuns();
    cells.selection().span().subscribe(span -> inspect(span.lead()));
    kernel.engine().subscribe((_, _) -> rememberEngine());
    document.file().subscribe((_, _) -> warnOfOtherFolder());
  }

  /**
   * The message about this notebook that is shown until it is dismissed; empty if there is none.
   */
  public StringProperty notice() {
    return notice;
  }

  public CellRunner runner() {
    return runner;
  }

  public FindModel find() {
    return find;
  }

  public CellList cells() {
    return cells;
  }

  public Document document() {
    return document;
  }

  public KernelModel kernel() {
    return kernel;
  }

  /** What the inspector shows; null until a job has been seen. */
  public ObservableValue<@Nullable Inspection> inspection() {
    return inspection;
  }

  /** Whether it is new, and nothing has been done with it. */
  public boolean isBlank() {
    return document.state().getValue() == Document.State.NEW
        && cells.selected().cell().source().isEmpty();
  }

  /** Whether one of its cells is a whole program, which takes arguments. */
  public boolean holdsProgram() {
    return cells.all().stream().anyMatch(cell -> cell.cell().programFile().isPresent());
  }

  /** Runs a code cell, or shows a Markdown cell as prose. */
  public void run(CellModel cell) {
    runner.run(cell, () -> {});
  }

  /**
   * Runs cells in order, up to the first that fails.
   *
   * @param reveal is given that cell, unless the user has gone back to editing by then
   */
  public void run(List<CellModel> some, Consumer<CellModel> reveal) {
    long editsAtStart = edits.get();
    for (CellModel cell : some) {
      runner.run(
          cell,
          () -> {
            if (edits.get() == editsAtStart) {
              reveal.accept(cell);
            }
          });
    }
  }

  /** The cells whose text or inputs have changed since they ran in this kernel. */
  public List<CellModel> outOfDate() {
    return cells.all().stream()
        .filter(cell -> cell.isCode() && cell.standing().getValue().took() != null)
        .filter(cell -> cell.standing().getValue().isStale() || cell.isEditedSinceRun())
        .toList();
  }

  /** Folds the outputs of cells away, or shows them again. */
  public void collapse(List<CellModel> some, boolean collapsed) {
    some.forEach(cell -> cell.collapse(collapsed));
    document.outputsChanged();
  }

  /** Removes the outputs of cells. Their variables stay. */
  public void clearOutputs(List<CellModel> some) {
    cells.rewrite(some, CellModel::clearOutputs);
    marker.markFindings();
    document.outputsChanged();
  }

  /** Reads the file again, once the user has agreed to give up any changes. The kernel stays. */
  public void reload() {
    if (document.isDirty() && !services.dialogs().askToReload(document.name())) {
      return;
    }
    long editsAtStart = edits.get();
    Path file = document.file().getValue();
    var _ =
        services
            .onDisk(() -> Loaded.read(file))
            .thenAccept(
                read ->
                    read.ifPresent(
                        edits.get() == editsAtStart ? this::replaceWith : _ -> reload()));
  }

  /** Asks where to, and writes the notebook as it is on the screen as a page or as Markdown. */
  public void export(String extension) {
    Notebook notebook = stored();
    Path folder = document.folder();
    String title = document.name().replaceFirst("\\.[^.]*$", "");
    services
        .dialogs()
        .chooseDestination(folder.resolve(title + extension), extension)
        .ifPresent(file -> services.inBackground(() -> export(notebook, folder, title, file)));
  }

  private static void export(Notebook notebook, Path folder, String title, Path file)
      throws IOException {
    try {
      NotebookExport.write(notebook, folder, title, file);
    } catch (IOException e) {
      throw new IOException("Cannot write " + file + ": " + FileProblems.explain(e) + ".", e);
    }
  }

  /** Replaces the kernel with a fresh one in the notebook's folder. */
  public void restart() {
    kernel.restartIn(document.folder());
  }

  /** Draws a cell's picture again for a new value of its slider. */
  public CompletableFuture<Output> slide(CellModel cell, String sliderId, int value) {
    return kernel
        .slide(sliderId, value, null)
        .thenApply(
            answer -> {
              if (answer instanceof Output.Display redrawn) {
                cell.replaceSliding(old -> sliderId.equals(old.sliderId()) ? redrawn : old);
                document.outputsChanged();
              }
              return answer;
            });
  }

  /** Asks an output for a record's trail or a table's page, which is not saved. */
  public CompletableFuture<Output> ask(String outputId, int number) {
    return kernel.slide(outputId, number, null);
  }

  /** Has a task done to all of a table's rows, in the order of a page. */
  public CompletableFuture<Output> ask(String outputId, int page, TableTask task) {
    return kernel.slide(outputId, page, task);
  }

  /** Follows a click in the picture of a cell's jobs. */
  public void selectInJob(CellModel cell, Target target) {
    if (target.stage().isPresent()) {
      cell.jobs().select(target);
    }
    markLineOf(target);
    inspect(cell);
  }

  /** Marks the line that made an operator or a shuffle. Any other target clears the mark. */
  public void markLineOf(Target target) {
    marker.select(
        switch (target) {
          case Target.OfOperator operator -> operator.site();
          case Target.OfShuffle shuffle -> shuffle.site();
          default -> null;
        });
  }

  /** Shows the stage that a cell has in view in the inspector, if it has one. */
  public void inspect(CellModel cell) {
    JobsModel.State state = cell.jobs().state().getValue();
    if (state != null) {
      state.inspection().ifPresent(inspection::set);
    }
  }

  /** Selects and marks a place in the code, or says that it is gone. */
  public Optional<Line> goTo(CallSite site) {
    Optional<CellModel> holder = marker.holderOf(site);
    if (holder.isEmpty()) {
      services.notices().accept("The code at " + site.describe() + " has changed since it ran.");
    }
    Inspection shown = inspection.get();
    holder.ifPresent(cells.selection()::set);
    inspection.set(shown);
    marker.select(site);
    return holder.map(cell -> new Line(cell, site.line()));
  }

  /** The literal with which a cell's {@code textFile} reads a file. */
  public String literalFor(Path file) {
    return PathLiteral.of(file, kernel.folder());
  }

  /** How many changes the user has made, which leaves out those to outputs. */
  public ObservableValue<Long> edits() {
    return edits;
  }

  /** Its content came from this draft, so its file lacks it. */
  void recoveredFrom(Path draft) {
    autosave.adopt(draft);
    edited();
  }

  /** The user wants none of the changes that are not saved. */
  void giveUpChanges() {
    autosave.giveUp();
  }

  /** Ends the kernel. */
  CompletableFuture<?> close() {
    autosave.close();
    return kernel.close();
  }

  private void replaceWith(Loaded loaded) {
    original = loaded.notebook();
    // A script has no outputs or ids of its own, so those on the screen stay.
    cells.reload(
        original.cells(),
        NotebookFile.holdsOutputs(loaded.file())
            ? Cell::equals
            : (shown, read) -> shown.kind() == read.kind() && shown.title().equals(read.title()));
    markStoredRuns();
    document.reloaded(loaded.stamp());
  }

  private void markStoredRuns() {
    cells.all().forEach(cell -> marker.mark(cell.cell().outputs()));
    marker.markFindings();
  }

  private void show(CellModel cell, CellRun run) {
    if (run.state() != CellRun.State.SKIPPED) {
      document.outputsChanged();
      marker.mark(run.outputs());
      inspect(cell);
    }
    if (run.state() == CellRun.State.SUCCEEDED || run.state() == CellRun.State.FAILED) {
      marker.markFindings();
    }
  }

  private Notebook stored() {
    return original.withCells(cells.all().stream().map(CellModel::stored).toList());
  }

  private EngineChoice engineOf(Notebook notebook) {
    try {
      return notebook.engine();
    } catch (IllegalArgumentException unknown) {
      services
          .notices()
          .accept(
              "The embedded engine stands in for this notebook's: " + unknown.getMessage() + ".");
      return EngineChoice.EMBEDDED;
    }
  }

  /** A program's source file has no place for it. */
  private void rememberEngine() {
    original = original.withEngine(kernel.engine().getValue());
    if (!NotebookFile.isSourceFile(document.file().getValue())) {
      document.changed();
    }
  }

  private void edited() {
    edits.set(edits.get() + 1);
    document.changed();
  }

  private void kernelReplaced() {
    runner.kernelReplaced();
  }

  private void warnOfOtherFolder() {
    if (!document.folder().equals(kernel.folder())) {
      services
          .notices()
          .accept(
              "Relative paths start at "
                  + kernel.folder()
                  + " until the kernel is restarted, and then at "
                  + document.folder()
                  + ".");
    }
  }
}
