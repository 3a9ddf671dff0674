package dev.kindling.workbench.files;

import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.kernel.notebook.NotebookException;
import dev.kindling.kernel.notebook.NotebookFile;
import java.nio.file.Path;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A notebook's unsaved state, as it is kept against a crash.
 *
 * @param file the notebook's own file, which need not exist
 * @param stamp that file as the notebook last saw it
 */
public record Draft(Path file, Stamp stamp, Notebook notebook) {
  private static final String ORIGIN = "kindling_draft";

  /** A draft is a notebook like any other, so that it can also be opened by hand. */
  byte[] encode() {
    ObjectNode metadata = notebook.metadata().deepCopy();
    metadata.putObject(ORIGIN).put("file", file.toString()).put("stamp", stamp.digest());
    return NotebookFile.draftOf(new Notebook(notebook.cells(), metadata));
  }

  /** Reads one that has been kept. */
  public static Draft read(Path kept) throws NotebookException {
    Notebook notebook = NotebookFile.read(kept);
    JsonNode origin = notebook.metadata().path(ORIGIN);
    notebook.metadata().remove(ORIGIN);
    return new Draft(
        Path.of(origin.path("file").asString("Untitled.ipynb")).toAbsolutePath(),
        new Stamp(origin.path("stamp").asString(Stamp.ABSENT.digest())),
        notebook);
  }
}
