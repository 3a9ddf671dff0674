package dev.kindling.benchmarks;

import static dev.kindling.benchmarks.RealWindow.onUi;
import static java.util.Objects.requireNonNull;

import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.Status;
import dev.kindling.profile.report.LogFacts;
import dev.kindling.profile.report.ProfileReport;
import dev.kindling.workbench.model.Loaded;
import dev.kindling.workbench.model.LogModel;
import dev.kindling.workbench.model.Workbench;
import dev.kindling.workbench.output.JobsModel;
import dev.kindling.workbench.output.Subject;
import dev.kindling.workbench.picture.PictureCanvas;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.PickResult;
import javafx.scene.input.ScrollEvent;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** Opens an event log in a real window, and times that and the frames of its timeline. */
public final class LogWindow {
  private static final int FRAMES = 120;
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  /** For the kernel behind the log to start, as it has when a user picks File, Open. */
  private static final Duration PAUSE = Duration.ofSeconds(6);

  private final Scene scene;
  private final Workbench workbench;

  private LogWindow(RealWindow window) {
    workbench = window.workbench();
    scene = window.scene();
  }

  /** Takes the log. */
  public static void main(String[] arguments) throws InterruptedException {
    Path file = Path.of(arguments[0]).toAbsolutePath();
    RealWindow window = RealWindow.open(Loaded.untitled(RealWindow.HOME));
    Thread.sleep(PAUSE);
    new LogWindow(window).measure(file);
    window.exit();
  }

  private void measure(Path file) throws InterruptedException {
    long start = System.nanoTime();
    Duration cpuBefore = cpu();
    LogModel log = onUi(() -> workbench.showLog(file));
    await(_ -> true);
    System.out.printf(Locale.ROOT, "| Window, first picture | %.0f ms |%n", millisSince(start));
    await(
        subject ->
            isWhole(log)
                && subject instanceof Subject.Dag(Job job, _)
                && job.status() != Status.RUNNING);
    System.out.printf(
        Locale.ROOT,
        "| Window, whole log | %.0f ms (%d ms of CPU) |%n",
        millisSince(start),
        cpu().minus(cpuBefore).toMillis());
    start = System.nanoTime();
    Platform.runLater(() -> log.jobs().pickAspect(JobsModel.Aspect.TIMELINE));
    await(Subject.Timeline.class::isInstance);
    System.out.printf(Locale.ROOT, "| Timeline, first frame | %.0f ms |%n", millisSince(start));
    timeFrames("scrolling", frame -> page().setVvalue(Math.abs(frame % 60 - 30) / 30.0));
    timeFrames("zooming", frame -> wheel(0, frame < FRAMES / 4 || frame % 20 < 10 ? 6 : -6));
    timeFrames("panning", frame -> wheel(frame % 60 < 30 ? -12 : 12, 0));
  }

  private static boolean isWhole(LogModel log) {
    ProfileReport report = log.report().getValue();
    return report != null && requireNonNull(report.log()).state() == LogFacts.State.COMPLETE;
  }

  /** From each step of a gesture until its frame is drawn. */
  private void timeFrames(String gesture, IntConsumer step) {
    double[] millis = new double[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
      int place = frame;
      long start = System.nanoTime();
      Platform.runLater(() -> step.accept(place));
      awaitFrame();
      millis[frame] = millisSince(start);
    }
    Arrays.sort(millis);
    System.out.printf(
        Locale.ROOT,
        "| Timeline, %s | %.0f ms a frame, 95th percentile %.0f ms |%n",
        gesture,
        millis[FRAMES / 2],
        millis[FRAMES * 95 / 100]);
  }

  /** Sideways it pans, and with the shortcut key held it zooms. */
  private void wheel(double sideways, double zoom) {
    PictureCanvas picture = requireNonNull(picture());
    boolean held = zoom != 0;
    picture.fireEvent(
        new ScrollEvent(
            ScrollEvent.SCROLL,
            600,
            400,
            600,
            400,
            false,
            held,
            false,
            held,
            false,
            false,
            sideways,
            zoom,
            sideways,
            zoom,
            ScrollEvent.HorizontalTextScrollUnits.NONE,
            0,
            ScrollEvent.VerticalTextScrollUnits.NONE,
            0,
            0,
            new PickResult(picture, 600, 400)));
  }

  private void await(Predicate<Subject> wanted) throws InterruptedException {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!onUi(
        () ->
            Optional.ofNullable(picture())
                .flatMap(PictureCanvas::shown)
                .filter(wanted)
                .isPresent())) {
      if (Instant.now().isAfter(deadline)) {
        throw new IllegalStateException("The window never showed the picture.");
      }
      Thread.sleep(20);
    }
    awaitFrame();
  }

  /** A snapshot queues behind the frame on the render thread, so it returns when that is drawn. */
  private void awaitFrame() {
    var drawn = new CompletableFuture<Object>();
    Runnable pulse =
        () -> Platform.runLater(() -> drawn.complete(new Rectangle(1, 1).snapshot(null, null)));
    Platform.runLater(
        () -> {
          scene.addPostLayoutPulseListener(pulse);
          Platform.requestNextPulse();
        });
    drawn.join();
    Platform.runLater(() -> scene.removePostLayoutPulseListener(pulse));
  }

  private @Nullable PictureCanvas picture() {
    return (PictureCanvas) scene.lookup(".log-page .picture");
  }

  private ScrollPane page() {
    Node node = requireNonNull(picture());
    while (!(node instanceof ScrollPane page)) {
      node = node.getParent();
    }
    return page;
  }

  private static Duration cpu() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }

  private static double millisSince(long nanos) {
    return (double) (System.nanoTime() - nanos) / 1e6;
  }
}
