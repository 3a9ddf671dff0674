package dev.kindling.workbench.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.kernel.notebook.NotebookFile;
import dev.kindling.workbench.files.Samples;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.MenuButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A result becomes a chart and a file, in a real window. */
class TableWindowIT {
  @TempDir Path folder;

  private User userOf(Path notebook) throws Exception {
    return new User(notebook, new Samples(folder, folder.resolve("home")));
  }

  @Test
  void chartsSortsAndSavesAllRows() throws Exception {
    Path notebook = folder.resolve("work.ipynb");
    String query = "%%sql\nSELECT '=' || id AS name, -id AS loss, id * id AS area FROM range(30)";
    NotebookFile.write(Notebook.of(List.of(Cell.of(Cell.Kind.CODE, query))), notebook);
    try (var user = userOf(notebook)) {
      user.push(KeyCode.SHORTCUT, KeyCode.ENTER);
      user.read(".figure", "loss");

      user.clickOn("Histogram");
      user.read(".figure", "30 rows.");
      user.clickOn("Of: loss").clickOn("area");
      user.read(".figure", "Distribution of area");
      assertThat(user.namelessControls()).isEmpty();
      user.clickOn("Copy the call");
      assertThat(user.see(() -> Clipboard.getSystemClipboard().getString()))
          .isEqualTo("chart(df, \"histogram\", \"area\");");

      user.clickOn("Table");
      user.interact(
          () -> user.find(".table-controls > .column-menu", MenuButton.class).requestFocus());
      user.type(KeyCode.SPACE, KeyCode.DOWN, KeyCode.DOWN, KeyCode.ENTER);
      user.waitForText("Ascending: loss");

      user.dialogs.willAnswer(folder.resolve("all"));
      user.clickOn("Save as CSV…");
      user.waitForText("Saved 30 rows to all.csv.");
      assertThat(Files.readAllLines(folder.resolve("all.csv")))
          .hasSize(31)
          .element(1)
          .isEqualTo("\"'=29\",-29,841");
      user.push(KeyCode.SHORTCUT, KeyCode.S);
      user.waitUntil(() -> notebook.toFile().length() > 1_000);
    }
    try (var user = userOf(notebook)) {
      user.read(".figure", "loss");
      user.clickOn("Line");
      user.read(
          ".figure",
          "Only the rows stored with the notebook. Run the cell again to chart them all. 20"
              + " rows.");
    }
  }
}
