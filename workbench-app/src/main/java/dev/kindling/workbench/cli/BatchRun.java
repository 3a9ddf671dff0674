package dev.kindling.workbench.cli;

import static java.util.Objects.requireNonNull;

import dev.kindling.kernel.client.CellListener;
import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.client.KernelCommand;
import dev.kindling.kernel.client.KernelSession;
import dev.kindling.kernel.client.SessionListener;
import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.kernel.notebook.NotebookException;
import dev.kindling.kernel.notebook.NotebookFile;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.Profile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a notebook's code cells in order on a fresh kernel, printing as they go. */
final class BatchRun {
  /** The notebook with this run's outputs, and every job that ran. */
  record Result(Notebook notebook, Profile profile, boolean failed) {}

  private final Terminal terminal;
  private final boolean keepGoing;
  private final List<Job> jobs = new ArrayList<>();
  private boolean failed;

  BatchRun(Terminal terminal, boolean keepGoing) {
    this.terminal = terminal;
    this.keepGoing = keepGoing;
  }

  Result run(Path file, List<String> arguments) throws NotebookException {
    Notebook notebook = NotebookFile.read(file);
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    try (var session =
        new KernelSession(KernelCommand.installed(), folder, arguments, new SessionListener() {})) {
      List<Cell> cells = new ArrayList<>();
      for (Cell cell : notebook.cells()) {
        cells.add(run(cell, session));
      }
      return new Result(notebook.withCells(cells), new Profile(List.copyOf(jobs)), failed);
    }
  }

  /** A cell that is not reached loses its old outputs, which would pass for this run's. */
  private Cell run(Cell cell, KernelSession session) {
    if (cell.kind() != Cell.Kind.CODE || cell.source().isBlank() || (failed && !keepGoing)) {
      return cell.withRun(null, List.of());
    }
    CellRun run = session.execute(cell.id(), cell.source(), printingTo(session)).join();
    jobs.addAll(run.jobs());
    run.failure()
        .ifPresent(
            failure -> {
              String title = cell.title().isEmpty() ? "" : " (" + cell.title() + ")";
              terminal.err().println("Cell " + run.executionCount() + title + " failed.");
              failure.report().forEach(terminal.err()::println);
            });
    failed |= run.state() != CellRun.State.SUCCEEDED;
    return cell.withRun(run.executionCount(), run.outputs());
  }

  private CellListener printingTo(KernelSession session) {
    return new CellListener() {
      @Override
      public void printed(Output.Printed text) {
        (text.toStandardError() ? terminal.err() : terminal.out()).print(text.text());
        // Nobody reads any more, as after `| head`.
        if (terminal.out().checkError()) {
          session.stop();
        }
      }
    };
  }
}
