package dev.kindling.benchmarks;

import dev.kindling.kernel.launch.KernelCommand;
import dev.kindling.workbench.files.Samples;
import dev.kindling.workbench.files.UserFolders;
import dev.kindling.workbench.model.Loaded;
import dev.kindling.workbench.model.Workbench;
import dev.kindling.workbench.window.DesktopDialogs;
import dev.kindling.workbench.window.WorkbenchWindow;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;

/**
 * The workbench's window, driven from a thread other than the UI's. {@code in-window} runs these.
 */
record RealWindow(Workbench workbench, Scene scene) {
  /** An empty folder, which stands in for the user's own. */
  static final Path HOME = Path.of(System.getProperty("benchmark.home"));

  static RealWindow open(Loaded first) {
    var start =
        new Workbench.Start(
            first, new Samples(HOME, HOME), new UserFolders(HOME, HOME), KernelCommand.installed());
    Platform.startup(() -> {});
    return onUi(
        () -> {
          var stage = new Stage();
          var window = new WorkbenchWindow(stage, start, new DesktopDialogs(stage, _ -> {}));
          return new RealWindow(window.workbench(), stage.getScene());
        });
  }

  static <T> T onUi(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, Platform::runLater).join();
  }

  /** Returns when a frame that starts from now on has been drawn. */
  void awaitFrame() {
    var drawn = new CompletableFuture<Boolean>();
    Runnable laidOut =
        () ->
            Platform.runLater(
                () -> {
                  // A snapshot queues behind the frame on the render thread.
                  new Rectangle(1, 1).snapshot(null, null);
                  drawn.complete(true);
                });
    Platform.runLater(
        () -> {
          scene.addPostLayoutPulseListener(laidOut);
          Platform.requestNextPulse();
        });
    drawn.join();
    Platform.runLater(() -> scene.removePostLayoutPulseListener(laidOut));
  }

  void exit() {
    onUi(workbench::close).join();
    System.exit(0);
  }
}
