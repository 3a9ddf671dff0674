package dev.kindling.kernel.notebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A program's source file, as a notebook of one cell that is compiled and run as a whole. */
final class JavaFormat implements NotebookFormat {
  @Override
  public Notebook read(Path file) throws IOException {
    String source = Files.readString(file).replaceFirst("\\A\uFEFF", "").replace("\r\n", "\n");
    return Notebook.of(List.of(Cell.ofProgram(String.valueOf(file.getFileName()), source)));
  }

  @Override
  public byte[] write(Notebook notebook) throws NotebookException {
    List<Cell> cells = notebook.cells().stream().filter(cell -> !cell.source().isBlank()).toList();
    if (cells.size() != 1 || cells.getFirst().programFile().isEmpty()) {
      throw new NotebookException(
          "a .java file holds one program and no other cells. Save the notebook as .ipynb");
    }
    return cells.getFirst().source().getBytes(UTF_8);
  }
}
