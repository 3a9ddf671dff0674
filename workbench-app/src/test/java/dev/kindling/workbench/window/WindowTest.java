package dev.kindling.workbench.window;

import static javafx.scene.input.KeyCode.ALT;
import static javafx.scene.input.KeyCode.CONTROL;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.workbench.controls.GrowingText;
import dev.kindling.workbench.files.Samples;
import dev.kindling.workbench.model.Dialogs;
import dev.kindling.workbench.picture.PictureCanvas;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowTest {
  @TempDir Path folder;
  private Samples samples;

  @BeforeEach
  void copySamples() throws IOException {
    samples = new Samples(Path.of("../sample-notebooks/notebooks"), folder.resolve("samples"));
    samples.copyMissing();
  }

  private User userOf(String script) throws Exception {
    return new User(Files.writeString(folder.resolve("script.jsh"), script), samples);
  }

  @Test
  void followsARecordThatIsClickedInAListOrInPartitions() throws Exception {
    String script =
        """
        var tens = sc.parallelize(List.of(1, 2, 3), 2).map(n -> n * 10);
        partitions(tens);
        tens.collect()\
        """;
    try (var user = userOf(script)) {
      user.clickOn("Run all");
      user.clickOn(user.read(".figure", "30"));
      user.read(".trail", "30 comes from 1 input record");

      user.clickOn(".passage .text.record");
      user.read(".trail", "10 comes from 1 input record");

      user.clickOn("Close");
      assertThat(user.see(() -> user.find(".trail", Node.class).isVisible())).isFalse();
    }
  }

  @Test
  void countsTheWordsOfAChosenFileAndKeepsThePictures() throws Exception {
    Path text =
        Files.writeString(folder.resolve("my, words.txt"), "ember ash ember\nember smoke\n");
    try (var user = new User(samples.welcome(), samples)) {
      user.dialogs.willAnswer(text);
      user.clickOn(".cell-editor .hyperlink").push(SHIFT, ENTER);
      user.read(".jobs", "Stage 1");
      user.waitUntil(() -> user.notebook().inspection().getValue() != null);
      user.waitForText("shuffle · 4 records");

      user.clickOn(user.read(".jobs", "flatMap"));
      user.waitForText("flatMap · cell 1, line 2");
      assertThat(user.see(() -> user.find(".selected-line", Node.class))).isNotNull();
      user.clickOn(user.read(".jobs", "Stage 1"));
      user.waitForText("reduceByKey · cell 1, line 5");
      user.read(".inspector", "ember");
      user.read(".inspector", "60%");

      user.type(KeyCode.J).push(SHIFT, ENTER);
      user.read(".figure", "coalesce(2)");
      user.clickOn(".slider .thumb").type(KeyCode.RIGHT);
      user.read(".figure", "coalesce(3)");

      user.dialogs.willAnswer(folder.resolve("samples/word-count"));
      user.clickOn(".figure .picture-tools > .hyperlink").clickOn("As SVG…");
      user.push(SHORTCUT, KeyCode.S);
      user.waitForText("Saved");
      assertThat(folder.resolve("samples/word-count.svg")).content().contains("coalesce(3)");

      user.push(SHORTCUT, KeyCode.W).clickOn("Learn").clickOn("Stages and shuffles");
      user.waitUntil(() -> user.notebook().document().name().startsWith("stages"));
      user.clickOn("Welcome");
      user.read(".figure", "coalesce(3)");
      user.read(".inspector", "ember");
      user.waitForText("shuffle · 4 records");
      user.waitForText("Run the cell to move it");
      user.waitForText("Saved");
    }
  }

  @Test
  void editsWithCompletionIndentationAndJupytersKeys() throws Exception {
    try (var user = userOf("")) {
      user.waitForText("Ready");
      user.type(ENTER).write("sc.textF").push(CONTROL, KeyCode.SPACE);
      user.waitUntil(() -> user.notebook().cells().selected().cell().source().endsWith("()"));
      user.type(ENTER).write("\"a\")");
      assertThat(user.typed()).isEqualTo("sc.textFile(\n  \"a\")");

      user.dialogs.willAnswer(folder.resolve("b.txt"));
      user.clickOn("Choose file");
      assertThat(user.typed()).contains("\"b.txt\"");
      user.push(SHORTCUT, KeyCode.Z);
      assertThat(user.typed()).isEqualTo("sc.textFile(\n  \"a\")");

      user.type(ESCAPE, KeyCode.A, KeyCode.M, ENTER).write("# <b>Hi</b>").push(ALT, ENTER);
      assertThat(user.see(() -> user.find(".h1", TextFlow.class).getChildren()))
          .extracting(run -> ((Text) run).getText())
          .containsExactly("<b>", "Hi", "</b>");

      user.type(ESCAPE, KeyCode.D, KeyCode.D);
      assertThat(user.typed()).startsWith("sc.textFile");
      user.dialogs.willAnswer(Dialogs.Unsaved.CANCEL, Dialogs.Unsaved.SAVE);
      user.push(SHORTCUT, KeyCode.Q);
      assertThat(user.seesWindow()).isTrue();
      user.clickOn("File").clickOn("Quit");
      user.waitUntil(() -> user.listWindows().isEmpty());
      assertThat(folder.resolve("script.jsh")).content().contains("<b>Hi</b>", "sc.textFile(");
    }
  }

  @Test
  void enterCompletesAWordOrElseMakesANewLine() throws Exception {
    try (var user = userOf("")) {
      user.waitForText("Ready");
      user.type(ENTER).write("Math.P");
      user.waitForCompletions();
      user.type(ENTER).write(" + Math.E");
      user.waitForCompletions();
      user.type(ENTER).write("+ 1");
      assertThat(user.typed()).isEqualTo("Math.PI + Math.E\n+ 1");
    }
  }

  @Test
  void stopsACellThatPrintsWithoutEnd() throws Exception {
    try (var user = userOf("while (true) System.out.println(\"again\");")) {
      user.push(SHORTCUT, ENTER);
      user.waitForText("Show all");
      user.clickOn("Stop");
      user.waitForText("[1]");
      assertThat(user.see(() -> user.find(".passage .growing-text", GrowingText.class).getLength()))
          .isBetween(100, 1_000);
    }
  }

  @Test
  void killsAnExecutorInMidJobAndReplaysIt() throws Exception {
    String script =
        """
        sc.parallelize(List.of(1, 2, 3, 4), 4).cache().repartition(4)
            .map(n -> { while (!new File("gate").exists()) Thread.sleep(5); return n; })
            .count()
        """;
    try (var user = userOf(script)) {
      user.push(SHORTCUT, KeyCode.K).push(SHORTCUT, ENTER);
      user.read(".cluster-panel", "Stage 1 · P0");
      user.clickOn("exec 1").clickOn("Kill Executor 1");
      user.read(".cluster-panel", "dead");
      Files.createFile(folder.resolve("gate"));
      user.read(".jobs", "2 lost · 2 recomputed");
      user.waitForText("[1]");

      user.clickOn("Hide cluster").clickOn("Replay");
      user.read(".jobs", "Job 0 starts: count · cell 1, line 3");
      user.clickOn(".replay-controls .thumb").type(KeyCode.RIGHT);
      user.read(".jobs", "Stage 0 starts with 4 tasks");
      user.clickOn(".icon-back");
      user.read(".jobs", "Job 0 starts: count · cell 1, line 3");
      user.clickOn(".replay-controls .picker").type(KeyCode.DOWN, ENTER).clickOn(".icon-play");
      user.read(".jobs", "dead");
    }
  }

  @Test
  void answersWhileTenThousandTasksRunAndReplay() throws Exception {
    try (var user = userOf("sc.parallelize(List.of(1), 10_000).cache().count()")) {
      user.push(SHORTCUT, KeyCode.K).push(SHORTCUT, ENTER);
      user.read(".jobs", "10,000/10,000 ✓");
      user.waitForText("[1]");

      System.gc();
      user.clickOn("Hide cluster");
      user.waitForText("Show cluster");
      user.type(KeyCode.T, 5);
      user.read(".jobs", "not run yet");
      user.type(KeyCode.END);
      user.read(".jobs", "10,000/10,000 ✓");
    }
  }

  @Test
  void paintsOnlyTheVisiblePartOfATallPicture() throws Exception {
    String script =
        """
        var chain = sc.parallelize(List.of(1, 2), 2);
        for (int i = 0; i < 49; i++) chain = chain.repartition(2);
        chain.count()
        """;
    try (var user = userOf(script)) {
      user.push(SHORTCUT, ENTER).moveTo(user.read(".jobs", "Stage 0"));
      user.waitForText("[1]");
      PictureCanvas picture = user.see(() -> user.find(".jobs .picture", PictureCanvas.class));
      double height = user.see(picture::getHeight);
      user.clickOn(user.see(() -> user.find(".zoom", HBox.class).getChildren().getLast()));
      user.waitForText("125%");
      assertThat(user.see(picture::getHeight)).isGreaterThan(height).isGreaterThan(3_000);

      user.type(KeyCode.PAGE_DOWN, 12);
      Bounds painted =
          user.see(() -> picture.getChildrenUnmodifiable().getFirst().getBoundsInParent());
      assertThat(painted.getHeight()).isLessThan(1_500);
      assertThat(painted.getMaxY()).isEqualTo(user.see(picture::getHeight));
    }
  }

  @Test
  void importsAFileAfterItsQuestionIsAnswered() throws Exception {
    try (var user = userOf("")) {
      user.dialogs.willAnswer(
          Files.writeString(folder.resolve("days.csv"), "id,day\n1,03/04/2025\n"));
      user.push(KeyCode.SHORTCUT, KeyCode.I);
      user.waitForText("Month first");
      user.clickOn("Month first").clickOn("Insert cell");
      user.waitForText("Copy the call");
      assertThat(user.typed())
          .startsWith("var days = load(\"days.csv\", \"dateFormat\", \"M/d/yyyy\");");
    }
  }
}
