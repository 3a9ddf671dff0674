package dev.kindling.workbench.panels;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.client.KernelState;
import dev.kindling.kernel.io.FileProblems;
import dev.kindling.profile.log.EventLogs;
import dev.kindling.workbench.controls.ActionList;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.files.FolderEntry;
import dev.kindling.workbench.model.Document;
import dev.kindling.workbench.model.Loaded;
import dev.kindling.workbench.model.NotebookModel;
import dev.kindling.workbench.model.Workbench;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Tooltip;
import javafx.scene.input.ClipboardContent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/**
 * A folder's files. A click opens a notebook, an event log or a folder, and previews any other
 * file, which can also be dragged to a cell.
 */
public final class FileList extends VBox {
  static final PseudoClass OPEN = PseudoClass.getPseudoClass("open");
  private static final PseudoClass DATA = PseudoClass.getPseudoClass("data");

  private final Workbench workbench;
  private final Document document;
  private final Consumer<Path> preview;
  private final Label title = Nodes.label("", "section");
  private final ActionList<FolderEntry> list =
      new ActionList<>("Files", this::fill, this::activate);
  private Path folder;

  /** Starts in a notebook's folder. */
  public FileList(Workbench workbench, NotebookModel notebook, Consumer<Path> preview) {
    this.workbench = workbench;
    this.preview = preview;
    document = notebook.document();
    folder = document.folder();
    VBox.setVgrow(list, Priority.ALWAYS);
    getChildren().addAll(title, list);
    Nodes.whileShown(this, document.file()).subscribe(_ -> show(document.folder()));
    // Cells and other programs write files too.
    Nodes.whileShown(this, notebook.kernel().state().map(KernelState.IDLE::equals))
        .subscribe((_, _) -> show(folder));
    setOnMouseEntered(_ -> show(folder));
    list.focusedProperty().subscribe((_, _) -> show(folder));
  }

  private void show(Path next) {
    Path before = folder;
    folder = next;
    var _ =
        workbench
            .services()
            .onDisk(() -> entriesOf(next))
            .thenAccept(
                listing ->
                    listing.ifPresentOrElse(entries -> fill(next, entries), () -> folder = before));
  }

  private static List<FolderEntry> entriesOf(Path folder) throws IOException {
    try {
      return FolderEntry.list(folder);
    } catch (NoSuchFileException gone) {
      return List.of();
    } catch (IOException e) {
      throw new IOException("Cannot list " + folder + ": " + FileProblems.explain(e) + ".", e);
    }
  }

  private static boolean opens(FolderEntry entry) {
    return EventLogs.isNamedAsLog(entry.path())
        || (!entry.isFolder() && Loaded.canRead(entry.path()));
  }

  private void fill(Path shown, List<FolderEntry> entries) {
    title.setText(
        requireNonNullElse(shown.getFileName(), shown).toString().toUpperCase(Locale.ROOT));
    title.setTooltip(new Tooltip(shown.toString()));
    List<FolderEntry> rows = new ArrayList<>(entries);
    if (shown.getParent() != null) {
      rows.addFirst(new FolderEntry(shown.resolve(".."), true));
    }
    list.show(rows);
  }

  private void fill(ListCell<FolderEntry> row, FolderEntry entry) {
    row.setText(entry.name() + (entry.isFolder() ? "/" : ""));
    boolean isData = !entry.isFolder() && !opens(entry);
    row.setTooltip(isData ? new Tooltip("Click to preview it, or drag it onto a cell") : null);
    row.pseudoClassStateChanged(DATA, isData);
    row.pseudoClassStateChanged(OPEN, entry.path().equals(document.file().getValue()));
    row.setOnDragDetected(
        _ -> {
          var content = new ClipboardContent();
          content.putFiles(List.of(entry.path().toFile()));
          row.startDragAndDrop(TransferMode.COPY).setContent(content);
        });
  }

  private void activate(FolderEntry entry) {
    if (opens(entry)) {
      workbench.open(entry.path());
    } else if (entry.isFolder()) {
      show(entry.path().normalize());
    } else {
      preview.accept(entry.path());
    }
  }
}
