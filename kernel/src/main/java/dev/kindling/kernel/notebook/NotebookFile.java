package dev.kindling.kernel.notebook;

import dev.kindling.kernel.io.AtomicFile;
import dev.kindling.kernel.io.FileProblems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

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

  /** Whether the file is named as a notebook is. */
  public static boolean isNotebook(Path file) {
    return holdsOutputs(file) || endsWith(file, ".jsh");
  }

  /** Whether the file is named for the format that stores outputs and pictures. */
  public static boolean holdsOutputs(Path file) {
    return endsWith(file, ".ipynb");
  }

  private static NotebookFormat formatOf(Path file) throws NotebookException {
    if (!isNotebook(file)) {
      throw new NotebookException("a notebook's name ends in .ipynb or .jsh");
    }
    return holdsOutputs(file) ? new IpynbFormat() : new ScriptFormat();
  }

  private static boolean endsWith(Path file, String extension) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
  }
}
