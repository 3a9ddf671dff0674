package dev.kindling.workbench.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.kindling.kernel.launch.KernelCommand;
import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.kernel.notebook.NotebookException;
import dev.kindling.kernel.notebook.NotebookFile;
import dev.kindling.workbench.files.Samples;
import dev.kindling.workbench.files.UserFolders;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** A workbench with real kernels and no window, whose UI thread is the test's. */
final class Bench implements AutoCloseable {
  final Turns turns = new Turns();
  final ScriptedDialogs dialogs = new ScriptedDialogs();
  final Workbench workbench;

  /** Opens a file. The user's own folders are the one that is given. */
  Bench(Path file, Path home) throws NotebookException {
    var start =
        new Workbench.Start(
            Loaded.read(file),
            new Samples(home, home),
            new UserFolders(home, home),
            KernelCommand.installed());
    workbench = new Workbench(start, turns, turns, dialogs);
  }

  /** Writes a notebook of code cells. */
  static Path write(Path file, String... sources) throws NotebookException {
    NotebookFile.write(
        Notebook.of(Stream.of(sources).map(text -> Cell.of(Cell.Kind.CODE, text)).toList()), file);
    return file;
  }

  NotebookModel notebook() {
    return workbench.notebook();
  }

  CellModel cell(int index) {
    return notebook().cells().all().get(index);
  }

  void run(List<CellModel> cells) throws InterruptedException {
    notebook().run(cells, _ -> {});
    turns.runUntil(() -> notebook().runner().queue().unfinished().isEmpty());
  }

  @Override
  public void close() {
    CompletableFuture<?> closed = workbench.close();
    assertThatCode(turns::runWaiting).doesNotThrowAnyException();
    closed.join();
    assertThat(dialogs.allAsked()).isTrue();
  }
}
