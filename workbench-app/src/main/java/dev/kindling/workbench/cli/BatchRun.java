package dev.kindling.workbench.cli;

import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.client.KernelSession;
import dev.kindling.kernel.launch.KernelCommand;
import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.setup.Setup;
import dev.kindling.profile.event.CallSite;
import dev.kindling.profile.report.ProfileReport;
import dev.kindling.profile.report.SourceLine;
import dev.kindling.visualizers.picture.Picture;
import dev.kindling.workbench.terminal.Keyboard;
import dev.kindling.workbench.terminal.Screen;
import dev.kindling.workbench.terminal.SessionNews;
import dev.kindling.workbench.terminal.StreamedLines;
import dev.kindling.workbench.terminal.TerminalCells;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs a notebook's code cells in order on a fresh kernel, printing as they go. */
final class BatchRun {
  /** The notebook with this run's outputs, and the report on its cells' jobs. */
  record Result(Notebook notebook, ProfileReport report, boolean failed) {
    /**
     * The pictures that cells displayed. Tables and partitions are left out, since they hold the
     * user's records.
     */
    List<Picture> pictures() {
      return notebook.cells().stream()
          .flatMap(cell -> cell.outputs().stream())
          .flatMap(
              output ->
                  output instanceof Output.Display display
                      ? Stream.of(display.picture())
                      : Stream.empty())
          .filter(Picture::reportsOnJobs)
          .toList();
    }
  }

  private final Screen screen;
  private final Keyboard input;
  private final KernelCommand kernel;
  private final boolean keepGoing;
  private final SessionNews news;
  private final RunJobs jobs = new RunJobs();
  private boolean failed;

  BatchRun(Terminal terminal, KernelCommand kernel, boolean keepGoing) {
    this.kernel = kernel;
    screen = terminal.screen();
    input = new StreamedLines(terminal.in());
    this.keepGoing = keepGoing;
    news = new SessionNews(screen::note);
  }

  Result run(Notebook notebook, Setup setup, Path folder, List<String> arguments) {
    try (var session = new KernelSession(kernel, setup, folder, arguments, news)) {
      var runner = new TerminalCells(session, screen, input);
      List<Cell> cells = new ArrayList<>();
      for (Cell cell : notebook.cells()) {
        cells.add(run(cell, arguments, runner));
      }
      return new Result(
          notebook.withCells(cells).withEngine(news.engine().orElse(setup.engine())),
          jobs.report().linkedTo(site -> lineAt(site, notebook)),
          failed);
    }
  }

  private static Optional<SourceLine> lineAt(CallSite site, Notebook notebook) {
    return notebook.cells().stream()
        .filter(cell -> cell.id().equals(site.source()) && site.line() > 0)
        .flatMap(cell -> cell.source().lines().skip(site.line() - 1L).limit(1))
        .findFirst()
        .map(text -> new SourceLine(site, site.label(), text.strip()));
  }

  /** A cell that is not reached loses its old outputs, which would pass for this run's. */
  private Cell run(Cell cell, List<String> arguments, TerminalCells runner) {
    // An empty program is a mistake, where an empty cell is not.
    boolean idle = cell.source().isBlank() && cell.programFile().isEmpty();
    if (cell.kind() != Cell.Kind.CODE || idle || isOver()) {
      return cell.withRun(null, List.of());
    }
    CellRun run = runner.run(cell, arguments);
    jobs.add(run);
    run.failure()
        .ifPresent(
            failure -> {
              screen.note(nameOf(cell, run) + " failed.");
              failure.report().forEach(screen::note);
            });
    failed |= run.state() != CellRun.State.SUCCEEDED;
    return cell.withRun(run.executionCount(), run.outputs());
  }

  private static String nameOf(Cell cell, CellRun run) {
    String title = cell.title().isEmpty() ? "" : " (" + cell.title() + ")";
    return cell.programFile().orElse("Cell " + run.executionCount() + title);
  }

  /** Where the first kernel could not start, each later cell would only wait to hear the same. */
  private boolean isOver() {
    return failed && (!keepGoing || news.engine().isEmpty());
  }
}
