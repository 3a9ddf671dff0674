package dev.kindling.workbench.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.workbench.files.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.zip.GZIPInputStream;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogWindowTest {
  @TempDir Path folder;

  private static String recordedLog() throws IOException {
    Path file = Path.of("../profile/src/test/resources/logs/rdd-jobs.gz");
    try (var log = new GZIPInputStream(Files.newInputStream(file))) {
      return new String(log.readAllBytes(), UTF_8);
    }
  }

  @Test
  void followsALogShowsItsCodeAndGoesBackToTheNotebook() throws Exception {
    String events = recordedLog();
    int half = events.indexOf("{\"Event\":\"SparkListenerJobStart\",\"Job ID\":1") + 50;
    Path log =
        Files.writeString(
            folder.resolve("app.inprogress"), "damaged\n" + events.substring(0, half));
    Files.writeString(
        folder.resolve("$JShell$30.java"), "\n".repeat(30) + "pairs.reduceByKey(sum);");
    Path script = Files.writeString(folder.resolve("script.jsh"), "1");
    try (var user = new User(script, new Samples(folder, folder.resolve("samples")))) {
      user.dialogs.willAnswer(log);
      user.push(SHORTCUT, KeyCode.O);
      user.waitForText("Skipped 1 damaged line.");
      user.read(".jobs", "not measured");

      Files.writeString(log, events.substring(half), StandardOpenOption.APPEND);
      Path finished = Files.move(log, folder.resolve("app"));
      user.waitUntil(() -> user.find(".job-list", ListView.class).getItems().size() == 10);
      user.interact(() -> user.find(".job-list", ListView.class).getSelectionModel().select(1));
      user.read(".jobs", "skipped");
      user.clickOn(user.read(".jobs", "reduceByKey"));
      user.read(".inspector", "Not measured.");
      user.dialogs.willAnswer(folder);
      user.clickOn("Choose the source folder…");
      user.waitForText("  31  pairs.reduceByKey(sum);");

      user.clickOn("Replay");
      user.read(".jobs", "not run yet");
      user.clickOn(".icon-forward");
      user.read(".jobs", "Stage 3 starts with 4 tasks");

      user.push(SHORTCUT, KeyCode.S).push(SHORTCUT, KeyCode.W);
      user.waitForText("Run all");
      assertThat(finished).content().isEqualTo("damaged\n" + events);

      user.dialogs.willAnswer(Files.writeString(folder.resolve("empty"), ""));
      user.push(SHORTCUT, KeyCode.O);
      user.waitForText("Cannot read " + folder.resolve("empty") + ": it is empty.");
    }
  }
}
