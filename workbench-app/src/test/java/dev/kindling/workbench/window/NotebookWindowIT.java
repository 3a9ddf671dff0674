package dev.kindling.workbench.window;

import static javafx.scene.input.KeyCode.CONTROL;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.TAB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.kernel.notebook.NotebookFile;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.workbench.controls.GrowingText;
import dev.kindling.workbench.files.Samples;
import dev.kindling.workbench.picture.PictureCanvas;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.InputMethodHighlight;
import javafx.scene.input.InputMethodTextRun;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A day's work with cells, in a real window. */
class NotebookWindowIT {
  @TempDir Path folder;

  /** A cell that starts with a hash is one of text. */
  private User userOf(List<String> sources) throws Exception {
    Path file = folder.resolve("work.ipynb");
    List<Cell> cells =
        sources.stream()
            .map(text -> Cell.of(text.startsWith("#") ? Cell.Kind.MARKDOWN : Cell.Kind.CODE, text))
            .toList();
    NotebookFile.write(Notebook.of(cells), file);
    return new User(file, new Samples(folder, folder.resolve("home")));
  }

  @Test
  void rearrangesCellsByKeyAndByMouse() throws Exception {
    try (var user = userOf(List.of("a", "b", "c", "d"))) {
      user.moveTo("Cell").moveTo("Stop").push(SHIFT, DOWN).type(KeyCode.X, KeyCode.END, KeyCode.V);
      assertThat(user.sources()).containsExactly("c", "d", "a", "b");

      user.push(SHIFT, KeyCode.M);
      assertThat(user.sources()).containsExactly("c", "d", "a\n\nb");
      user.type(ENTER, KeyCode.RIGHT).push(SHORTCUT, SHIFT, KeyCode.MINUS).write("x");
      assertThat(user.sources()).containsExactly("c", "d", "a", "xb");

      Node last = user.see(() -> user.find(".notebook-cell:selected .gutter", Node.class));
      Bounds page = user.boundsOf(".page");
      user.drag(last).dropTo(page.getMinX() + 30, page.getMinY() + 20);
      assertThat(user.sources()).containsExactly("xb", "c", "d", "a");

      user.type(KeyCode.D, KeyCode.D, KeyCode.Z, KeyCode.Z);
      assertThat(user.sources()).containsExactly("c", "d", "a", "xb");

      user.type(KeyCode.C).push(SHORTCUT, KeyCode.N).type(ESCAPE, KeyCode.V);
      assertThat(user.sources()).containsExactly("", "c");
      user.push(CONTROL, TAB).type(KeyCode.D, KeyCode.D);
      assertThat(user.sources()).containsExactly("d", "a", "xb");
    }
  }

  @Test
  void findsReplacesAndNavigatesInTwoThousandCells() throws Exception {
    List<String> sources =
        IntStream.range(0, 2_000)
            .mapToObj(i -> i % 500 == 0 ? "# Part " + i : "int v" + i + ";")
            .toList();
    try (var user = userOf(sources)) {
      user.push(SHORTCUT, KeyCode.R).write("v199").type(ENTER);
      user.waitForText("2 of 11");
      Bounds match = user.boundsOf(".found-current");
      assertThat(user.boundsOf(".page").contains(match)).isTrue();
      assertThat(user.typed()).isEqualTo("int v1990;");

      user.type(TAB).write("w").clickOn("Replace all");
      assertThat(user.sources()).contains("int w;", "int w9;").doesNotContain("int v199;");
      assertThat(user.see(() -> user.lookup(".notebook-cell").queryAll())).hasSizeLessThan(30);

      user.type(ESCAPE).push(SHORTCUT, KeyCode.DIGIT2).type(KeyCode.UP, ENTER);
      assertThat(user.typed()).isEqualTo("# Part 1000");
      user.type(KeyCode.END, ENTER).write("//");
      assertThat(user.sources().getLast()).contains("//").contains("w9");
    }
  }

  @Test
  void showsVariablesPastJobsAndWhatHasGoneStale() throws Exception {
    List<String> sources =
        List.of("int parts = 3;", "var rdd = sc.parallelize(List.of(1, 2), parts);\nrdd.count()");
    try (var user = userOf(sources)) {
      user.push(SHORTCUT, KeyCode.DIGIT3).clickOn("Run all");
      user.waitForText("Partitions");
      user.waitForText("JavaRDD<Integer>");
      user.read(".jobs", "Stage 0");
      assertThat(user.namelessControls()).isEmpty();

      user.type(ESCAPE).push(SHORTCUT, ENTER);
      user.waitForText("parts changed after this cell ran.");
      user.order("run stale");
      user.waitForText("[4]");

      user.type(DOWN, KeyCode.O);
      user.waitForText("Show the outputs");
      user.type(TAB, ENTER);
      user.read(".jobs", "Stage 1");
      user.order("clear all outputs");
      assertThat(user.see(() -> user.notebook().cells().selected().cell().outputs())).isEmpty();

      user.push(SHORTCUT, KeyCode.DIGIT4).type(DOWN, ENTER);
      user.waitForText("THE CELL AS IT RAN");
      user.waitUntil(
          () -> user.lookup(".log-page .picture").<PictureCanvas>query().drawing().isPresent());
    }
  }

  @Test
  void underlinesAMistakeBeforeTheRunAndAddsTheImport() throws Exception {
    try (var user = userOf(List.of("int above = 1;", ""))) {
      user.waitForText("Ready");
      user.type(DOWN, ENTER).write("var n = new CRC32().getValue() + above;");
      user.waitUntil(() -> user.lookup(".problem-bar .hyperlink").tryQuery().isPresent());
      assertThat(user.lookup(".mistake").queryAllAs(Text.class))
          .extracting(Text::getText)
          .containsExactly("CRC32");

      user.push(SHORTCUT, KeyCode.PERIOD).push(SHORTCUT, KeyCode.SLASH);
      assertThat(user.typed())
          .startsWith("import java.util.zip.CRC32;\n")
          .endsWith("// var n = new CRC32().getValue() + above;");
    }
  }

  @Test
  void takesComposedTextAndALineForACellThatReads() throws Exception {
    try (var user = userOf(List.of(""))) {
      user.type(ENTER).write("IO.readln() + \"");
      GrowingText editor =
          user.see(() -> user.find(".cell-editor .growing-text", GrowingText.class));
      user.interact(
          () -> {
            var composed = new InputMethodTextRun("にほん", InputMethodHighlight.UNSELECTED_RAW);
            var type = InputMethodEvent.INPUT_METHOD_TEXT_CHANGED;
            editor.fireEvent(new InputMethodEvent(type, List.of(composed), "", 3));
            editor.fireEvent(new InputMethodEvent(type, List.of(), "日本😀", 0));
          });
      user.type(KeyCode.BACK_SPACE).push(SHIFT, ENTER);
      user.waitForText("The cell reads");
      user.write("to ").type(ENTER);
      user.waitForText("[1]");

      assertThat(user.see(() -> user.notebook().cells().all().getFirst().cell().outputs()))
          .contains(new Output.Result("to 日本"));
      user.write("sc.defaultParallelis");
      user.waitForCompletions();
      user.type(ENTER).write("();");
      assertThat(user.typed()).isEqualTo("sc.defaultParallelism();");
    }
  }

  @Test
  void drawsTablesAndLocalImagesAndExportsThem() throws Exception {
    ImageIO.write(
        new BufferedImage(30, 20, BufferedImage.TYPE_INT_RGB),
        "png",
        folder.resolve("a.png").toFile());
    String text =
        """
        # Notes
        | key | n |
        | --- | -: |
        | ash | 7 |

        ![here](a.png) ![away](https://example.invalid/b.png) ![gone](c.png)
        """;
    try (var user = userOf(List.of(text))) {
      user.waitUntil(() -> user.lookup(".prose .image-view").tryQuery().isPresent());
      user.waitForText("Image on the web: away");
      user.waitForText("[Cannot show c.png: there is no such file or folder.]");
      assertThat(user.lookup(".prose .td").queryAll()).hasSize(2);

      double width = user.boundsOf(".prose .image-view").getWidth();
      user.push(SHORTCUT, KeyCode.EQUALS).push(SHORTCUT, KeyCode.EQUALS);
      assertThat(user.boundsOf(".prose .image-view").getWidth()).isEqualTo(1.25 * width);

      user.dialogs.willAnswer(folder.resolve("page"));
      user.order("export html");
      user.waitUntil(() -> Files.exists(folder.resolve("page.html")));
      assertThat(folder.resolve("page.html")).content().contains("<td>ash</td>", "data:image/png");
    }
  }
}
