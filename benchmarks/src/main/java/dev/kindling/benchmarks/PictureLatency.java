package dev.kindling.benchmarks;

import static dev.kindling.benchmarks.RealWindow.onUi;

import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.NotebookException;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.Status;
import dev.kindling.workbench.cells.NotebookView;
import dev.kindling.workbench.model.Loaded;
import dev.kindling.workbench.output.Subject;
import dev.kindling.workbench.picture.PictureCanvas;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/**
 * Runs each cell of a script in a real window, and times every event of its job from the engine's
 * clock to the end of the first frame that shows it.
 */
public final class PictureLatency {
  /** As a user would, it looks at the window for a moment before each cell. */
  private static final Duration PAUSE = Duration.ofSeconds(3);

  private final Scene scene;

  private final Set<Long> seen = new HashSet<>();
  private final List<Long> delays = new ArrayList<>();
  private CompletableFuture<List<Long>> jobShown = new CompletableFuture<>();
  private @Nullable Node cell;
  private @Nullable PictureCanvas picture;
  private @Nullable Job lastShown;

  private PictureLatency(Scene scene) {
    this.scene = scene;
    scene.addPostLayoutPulseListener(this::framePrepared);
  }

  /** Takes the script, whose cells each run one job. */
  public static void main(String[] arguments) throws NotebookException, InterruptedException {
    Loaded script = Loaded.read(Path.of(arguments[0]));
    RealWindow window = RealWindow.open(script);
    PictureLatency latency = onUi(() -> new PictureLatency(window.scene()));
    Thread.sleep(PAUSE);
    System.out.println("| Cell | Events | Median, ms | 95th percentile, ms | Slowest, ms |");
    System.out.println("| --- | --: | --: | --: | --: |");
    for (Cell cell : script.notebook().cells()) {
      Thread.sleep(PAUSE);
      report(cell.title(), onUi(latency::runNextCell).orTimeout(1, TimeUnit.MINUTES).join());
    }
    window.exit();
  }

  private CompletableFuture<List<Long>> runNextCell() {
    seen.clear();
    delays.clear();
    picture = null;
    jobShown = new CompletableFuture<>();
    cell = scene.lookup(".notebook-cell:selected");
    ((NotebookView) scene.lookup(".notebook")).runAndAdvance();
    return jobShown;
  }

  private void framePrepared() {
    if (picture == null && cell != null) {
      picture = (PictureCanvas) cell.lookup(".picture");
    }
    if (picture != null
        && picture.shown().orElse(null) instanceof Subject.Dag(Job job, _)
        && !job.equals(lastShown)) {
      lastShown = job;
      Platform.runLater(() -> awaitFrame(job));
    }
  }

  /** A snapshot queues behind the frame on the render thread, so it returns when that is drawn. */
  private void awaitFrame(Job job) {
    new Rectangle(1, 1).snapshot(null, null);
    Platform.runLater(() -> record(job));
  }

  private void record(Job job) {
    long now = ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
    eventTimes(job)
        .filter(time -> time > 0 && seen.add(time))
        .forEach(time -> delays.add(now - time));
    if (job.status() != Status.RUNNING) {
      jobShown.complete(delays.stream().sorted().toList());
    }
  }

  private static LongStream eventTimes(Job job) {
    LongStream.Builder times = LongStream.builder().add(job.start()).add(job.end());
    for (var stage : job.stages()) {
      times.add(stage.start()).add(stage.end());
      stage.tasks().forEach(task -> times.add(task.end()));
    }
    return times.build();
  }

  private static void report(String name, List<Long> sorted) {
    int count = sorted.size();
    System.out.printf(
        Locale.ROOT,
        "| %s | %,d | %.0f | %.0f | %.0f |%n",
        name,
        count,
        sorted.get(count / 2) / 1e3,
        sorted.get(count * 95 / 100) / 1e3,
        sorted.getLast() / 1e3);
  }
}
