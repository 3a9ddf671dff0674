package dev.kindling.kernel.notebook;

import java.io.IOException;
import java.nio.file.Path;

/** One way to store a notebook. */
interface NotebookFormat {
  /** Reads a file; a {@link NotebookException} says what is wrong with its content. */
  Notebook read(Path file) throws IOException, NotebookException;

  byte[] write(Notebook notebook) throws NotebookException;
}
