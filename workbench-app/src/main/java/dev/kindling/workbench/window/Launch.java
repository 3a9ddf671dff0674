package dev.kindling.workbench.window;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.launch.KernelCommand;
import dev.kindling.kernel.notebook.NotebookException;
import dev.kindling.profile.log.EventLogs;
import dev.kindling.profile.log.LogException;
import dev.kindling.workbench.cli.ExitCode;
import dev.kindling.workbench.files.Samples;
import dev.kindling.workbench.files.UserFolders;
import dev.kindling.workbench.model.Loaded;
import dev.kindling.workbench.model.LogModel;
import dev.kindling.workbench.model.Workbench;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Starts the toolkit and the window, and waits until the user has closed it. */
public final class Launch {
  private Launch() {}

  /**
   * Opens a notebook or an event log, or without a file the welcome notebook. Gives the command's
   * exit code.
   *
   * @param source the folder with the code behind an event log
   */
  public static int open(@Nullable Path file, @Nullable Path source, PrintStream errors) {
    Path log = file == null || Loaded.canRead(file) ? null : file;
    if (source != null && (log == null || !Files.isDirectory(source))) {
      errors.println(
          "--source takes a folder, and goes with an event log: kindling LOG --source DIR");
      return ExitCode.WRONG_CALL;
    }
    UserFolders folders = UserFolders.standard();
    var samples =
        new Samples(
            Path.of(System.getProperty("kindling.samples", "sample-notebooks/notebooks")),
            folders.data().resolve("samples"));
    try {
      if (file == null) {
        samples.copyMissing();
      }
      if (log != null) {
        EventLogs.check(EventLogs.wholeOf(log));
      }
      Loaded first =
          log == null
              ? Loaded.read(requireNonNullElse(file, samples.welcome()))
              : Loaded.untitled(Path.of(""));

      var start = new Workbench.Start(first, samples, folders, KernelCommand.installed());
      return run(start, workbench -> showLog(workbench, log, source), errors);
    } catch (NotebookException | LogException | IOException e) {
      errors.println(e.getMessage());
      return ExitCode.WRONG_CALL;
    }
  }

  private static void showLog(Workbench workbench, @Nullable Path log, @Nullable Path source) {
    if (log != null) {
      LogModel shown = workbench.showLog(log);
      if (source != null) {
        shown.code().useFolder(source);
      }
    }
  }

  private static int run(Workbench.Start start, Consumer<Workbench> opened, PrintStream errors) {
    var closed = new CompletableFuture<CompletableFuture<?>>();
    try {
      Platform.startup(() -> show(start, opened, closed));
    } catch (RuntimeException noDisplay) {
      errors.println("Kindling cannot open its window: " + noDisplay.getMessage());
      errors.println(
          "Start it from a desktop, or run a notebook without a window: kindling run FILE");
      return ExitCode.WRONG_CALL;
    }
    closed.join().join();
    return ExitCode.OK;
  }

  private static void show(
      Workbench.Start start,
      Consumer<Workbench> opened,
      CompletableFuture<CompletableFuture<?>> closed) {
    try {
      var stage = new Stage();
      var dialogs =
          new DesktopDialogs(stage, address -> new Host().getHostServices().showDocument(address));
      Workbench workbench = new WorkbenchWindow(stage, start, dialogs).workbench();
      stage.setOnHidden(_ -> closed.complete(workbench.close()));
      opened.accept(workbench);
    } catch (RuntimeException | LinkageError e) {
      closed.completeExceptionally(e);
    }
  }

  /** JavaFX reaches the browser only through an application. */
  private static final class Host extends Application {
    @Override
    public void start(Stage unused) {}
  }
}
