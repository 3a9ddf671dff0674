package dev.kindling.kernel.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.kindling.kernel.io.FileProblems;
import dev.kindling.kernel.magic.KnownMagic;
import dev.kindling.kernel.magic.Words;
import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.NotebookException;
import dev.kindling.kernel.notebook.NotebookFile;
import dev.kindling.kernel.shell.CellFailure;
import dev.kindling.kernel.source.CellText;
import dev.kindling.kernel.source.Renamer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** {@code %load setup.jsh}: runs a file's code as cells that are named after the file. */
final class LoadMagic {
  /** Runs one cell, with its magics. */
  interface Runner {
    void run(CellText cell) throws CellFailure;
  }

  private final Renamer renamer;
  private final Runner runner;
  private final Deque<Path> loading = new ArrayDeque<>();

  LoadMagic(Renamer renamer, Runner runner) {
    this.renamer = renamer;
    this.runner = runner;
  }

  boolean isLoading() {
    return !loading.isEmpty();
  }

  /** A loaded file names others from its own folder. */
  void load(String text) throws CellFailure {
    List<String> names = Words.of(text);
    if (names.isEmpty()) {
      throw new IllegalArgumentException("name a file, as in " + KnownMagic.LOAD.example());
    }
    for (String name : names) {
      load(isLoading() ? loading.getLast().resolveSibling(name).normalize() : Path.of(name));
    }
  }

  private void load(Path file) throws CellFailure {
    List<CellText> cells;
    try {
      cells = cellsOf(file);
      refuseCycle(file);
    } catch (NotebookException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot read " + file + ": " + FileProblems.explain(e), e);
    }
    loading.addLast(file);
    try {
      for (CellText cell : cells) {
        runner.run(cell);
      }
    } finally {
      loading.removeLast();
    }
  }

  private void refuseCycle(Path file) throws IOException {
    for (Path outer : loading) {
      if (Files.isSameFile(outer, file)) {
        String chain = loading.stream().map(Path::toString).collect(joining(" → "));
        throw new IllegalArgumentException(file + " would load itself: " + chain + " → " + file);
      }
    }
  }

  /** A script's cell is put on the lines that it has in the file. */
  private List<CellText> cellsOf(Path file) throws NotebookException, IOException {
    List<Cell> code =
        NotebookFile.read(file).cells().stream()
            .filter(cell -> cell.kind() == Cell.Kind.CODE)
            .toList();
    List<CellText> cells = new ArrayList<>();
    if (NotebookFile.holdsOutputs(file)) {
      code.forEach(
          cell ->
              cells.add(
                  new CellText("", file + ", cell " + (cells.size() + 1), cell.source(), renamer)));
      return cells;
    }
    String whole = new String(Files.readAllBytes(file), UTF_8).replace("\r\n", "\n");
    int done = 0;
    for (Cell cell : code) {
      int start = Math.max(done, whole.indexOf(cell.source(), done));
      String linesAbove = whole.substring(0, start).replaceAll("[^\\n]+", "");
      cells.add(new CellText("", file.toString(), linesAbove + cell.source(), renamer));
      done = Math.min(whole.length(), start + cell.source().length());
    }
    return cells;
  }
}
