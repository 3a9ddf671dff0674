package dev.kindling.workbench.cells;

import dev.kindling.workbench.model.CellModel;
import dev.kindling.workbench.model.ImportModel;
import dev.kindling.workbench.model.NotebookModel;
import dev.kindling.workbench.picture.Studio;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;

/** Takes files into a notebook: to the {@code textFile} of a cell, or else to a new cell. */
final class FileDrops {
  private final NotebookModel notebook;
  private final Page page;
  private final Studio studio;
  private final Runnable inserted;

  FileDrops(NotebookModel notebook, Page page, Studio studio, Runnable inserted) {
    this.notebook = notebook;
    this.page = page;
    this.studio = studio;
    this.inserted = inserted;
    page.addEventFilter(DragEvent.DRAG_OVER, this::offer);
    page.addEventFilter(DragEvent.DRAG_DROPPED, this::drop);
  }

  void preview(Path file) {
    new ImportDialog(new ImportModel(notebook, file), studio)
        .open(page.getScene().getWindow(), inserted);
  }

  private void offer(DragEvent drag) {
    if (drag.getDragboard().hasFiles()) {
      drag.acceptTransferModes(TransferMode.COPY, TransferMode.LINK);
      drag.consume();
    }
  }

  private void drop(DragEvent drag) {
    if (!drag.getDragboard().hasFiles()) {
      return;
    }
    Path file = drag.getDragboard().getFiles().getFirst().toPath();
    CellModel target = page.cellAt(drag.getSceneY());
    notebook.cells().selection().set(target);
    if (!page.viewOf(target).editor().takeDrop(file, drag.getSceneY())) {
      // The desktop waits for the drop to end before it lets another window have the pointer.
      Platform.runLater(() -> preview(file));
    }
    drag.setDropCompleted(true);
    drag.consume();
  }
}
