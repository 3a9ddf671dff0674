package dev.kindling.workbench.export;

import dev.kindling.kernel.notebook.Notebook;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** Writes a notebook with its stored outputs as a document. It runs and fetches nothing. */
public final class NotebookExport {
  private NotebookExport() {}

  /**
   * Writes one HTML page, or Markdown with a folder of pictures beside it, as the target's name
   * says. A failure leaves an old file whole. This draws pictures, so it may take a moment.
   *
   * @param notebookFolder where the paths of images in Markdown start
   */
  public static void write(Notebook notebook, Path notebookFolder, String title, Path target)
      throws IOException {
    String name = target.toString().toLowerCase(Locale.ROOT);
    Edition edition;
    if (name.endsWith(".html") || name.endsWith(".htm")) {
      edition = new HtmlEdition(title, target);
    } else if (name.endsWith(".md") || name.endsWith(".markdown")) {
      edition = new MarkdownEdition(target);
    } else {
      throw new IOException("its name must end in .html or .md");
    }
    notebook.cells().forEach(cell -> new CellExport(cell, notebookFolder, edition).add());
    edition.save();
  }
}
