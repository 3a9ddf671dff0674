package dev.kindling.kernel.notebook;

import dev.kindling.kernel.io.AtomicFile;
import dev.kindling.kernel.io.FileProblems;
import dev.kindling.kernel.magic.Magic;
import dev.kindling.kernel.magic.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Opens and saves notebooks, in the format that a file's name says. */
public final class NotebookFile {
  /** Larger files are refused before they are read. */
  public static final int MAX_MEGABYTES = 256;

  private static final int MAX_BYTES = MAX_MEGABYTES << 20;

  private NotebookFile() {}

  /** Reads a notebook. Nothing in it is run. */
  public static Notebook read(Path file) throws NotebookException {
    try {
      if (Files.isDirectory(file)) {
        throw new NotebookException("it is a folder");
      }
      if (Files.size(file) > MAX_BYTES) {
        throw new NotebookException("it is larger than " + MAX_MEGABYTES + " MB");
      }
      return formatOf(file).read(file);
    } catch (NotebookException e) {
      throw new NotebookException("Cannot open " + file + ": " + e.getMessage() + ".");
    } catch (IOException e) {
      throw new NotebookException("Cannot open " + file + ": " + FileProblems.explain(e) + ".");
    }
  }

  /** Writes a notebook whole or not at all. This draws its pictures, so it may take a moment. */
  public static void write(Notebook notebook, Path file) throws NotebookException {
    try {
      byte[] content = formatOf(file).write(notebook);
      if (content.length > MAX_BYTES) {
        throw new NotebookException(
            "it would be over "
                + MAX_MEGABYTES
                + " MB, too large to open again. Clear some outputs, or save it as .jsh");
      }
      AtomicFile.write(file, content);
    } catch (NotebookException e) {
      throw new NotebookException("Cannot save " + file + ": " + e.getMessage() + ".");
    } catch (IOException e) {
      throw new NotebookException("Cannot save " + file + ": " + FileProblems.explain(e) + ".");
    }
  }

  /**
   * A notebook as an {@code .ipynb} that is quick to make, since no picture is drawn for it. It has
   * no outputs if they would make it too large to open.
   */
  public static byte[] draftOf(Notebook notebook) {
    var format = new IpynbFormat(false);
    byte[] whole = format.write(notebook);
    if (whole.length <= MAX_BYTES) {
      return whole;
    }
    return format.write(
        notebook.withCells(
            notebook.cells().stream().map(cell -> cell.withRun(null, List.of())).toList()));
  }

  /** Whether the file is named as a notebook is, or as a source file, which opens as one. */
  public static boolean isNotebook(Path file) {
    return holdsOutputs(file) || endsWith(file, ".jsh") || isSourceFile(file);
  }

  /** Whether the file is named as a program's source is. */
  public static boolean isSourceFile(Path file) {
    return endsWith(file, ".java");
  }

  /** Whether the file is named as a built program is. */
  public static boolean isJar(Path file) {
    return endsWith(file, ".jar");
  }

  /** A new notebook whose one cell runs a jar, which is looked for from the notebook's folder. */
  public static Notebook running(Path jar, @Nullable String mainClass) {
    String magic = Magic.RUN + " " + Words.quote(jar.toString());
    return Notebook.of(
        List.of(
            Cell.of(Cell.Kind.CODE, mainClass == null ? magic : magic + " --class " + mainClass)));
  }

  /** Whether the file is named for the format that stores outputs and pictures. */
  public static boolean holdsOutputs(Path file) {
    return endsWith(file, ".ipynb");
  }

  private static NotebookFormat formatOf(Path file) throws NotebookException {
    if (!isNotebook(file)) {
      throw new NotebookException(
          "a notebook's name ends in .ipynb or .jsh, and a program's in .java or .jar");
    }
    if (isSourceFile(file)) {
      return new JavaFormat();
    }
    return holdsOutputs(file) ? new IpynbFormat(true) : new ScriptFormat();
  }

  private static boolean endsWith(Path file, String extension) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
  }
}
