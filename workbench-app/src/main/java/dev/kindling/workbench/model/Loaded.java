package dev.kindling.workbench.model;

import static java.util.Objects.requireNonNull;

import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.kernel.notebook.NotebookException;
import dev.kindling.kernel.notebook.NotebookFile;
import dev.kindling.workbench.files.Stamp;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A notebook as it was read, and the state that its file was in. */
public record Loaded(Path file, Notebook notebook, Stamp stamp) {
  /** A notebook that has no cells and no file yet. */
  public static Loaded untitled(Path folder) {
    return new Loaded(
        folder.toAbsolutePath().resolve("Untitled.ipynb"), Notebook.of(List.of()), Stamp.ABSENT);
  }

  /** Whether a file is one for {@link #read}. Any other is taken for an event log. */
  public static boolean canRead(Path file) {
    return NotebookFile.isNotebook(file) || NotebookFile.isJar(file);
  }

  /** Reads a notebook, or makes a new one that runs a jar. Nothing in it is run. */
  public static Loaded read(Path file) throws NotebookException {
    if (NotebookFile.isJar(file) && Files.isRegularFile(file)) {
      Notebook running = NotebookFile.running(requireNonNull(file.getFileName()), null);
      return new Loaded(
          file.toAbsolutePath().resolveSibling("Untitled.ipynb"), running, Stamp.ABSENT);
    }
    Stamp stamp = Stamp.of(file);
    return new Loaded(file.toAbsolutePath().normalize(), NotebookFile.read(file), stamp);
  }
}
