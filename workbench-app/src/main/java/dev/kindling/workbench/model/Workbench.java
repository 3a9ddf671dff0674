package dev.kindling.workbench.model;

import dev.kindling.kernel.launch.KernelCommand;
import dev.kindling.profile.log.EventLogs;
import dev.kindling.workbench.files.Drafts;
import dev.kindling.workbench.files.Samples;
import dev.kindling.workbench.files.Settings;
import dev.kindling.workbench.files.UserFolders;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * The window's state: the open notebooks, any event log in front of them, the user's preferences,
 * and the message for the user.
 */
public final class Workbench {
  private final Services services;
  private final Samples samples;
  private final StringProperty notice = new SimpleStringProperty("");
  private final Preferences preferences;
  private final Drafts drafts;
  private final OpenNotebooks notebooks;
  private final ObjectProperty<@Nullable LogModel> log = new SimpleObjectProperty<>();

  /**
   * What a workbench starts from.
   *
   * @param first the notebook to open
   */
  public record Start(Loaded first, Samples samples, UserFolders folders, KernelCommand kernel) {}

  /**
   * Opens the first notebook, and starts its kernel. The executors are those of {@link Services}.
   */
  public Workbench(Start start, Executor ui, Executor disk, Dialogs dialogs) {
    services = new Services(start.kernel(), ui, disk, dialogs, notice::set);
    samples = start.samples();
    preferences = new Preferences(new Settings(start.folders().settings()), services);
    drafts = new Drafts(start.folders().data().resolve("recovery"));
    notebooks = new OpenNotebooks(start.first(), services, drafts, preferences);
  }

  public Services services() {
    return services;
  }

  public Samples samples() {
    return samples;
  }

  public OpenNotebooks notebooks() {
    return notebooks;
  }

  /** The notebook whose tab is shown. */
  public NotebookModel notebook() {
    return notebooks.shown().getValue();
  }

  /** The event log that is shown in place of the notebook, which stays open behind it. */
  public ObservableValue<@Nullable LogModel> log() {
    return log;
  }

  public Preferences preferences() {
    return preferences;
  }

  /** The message that the window shows until it is dismissed; empty if there is none. */
  public StringProperty notice() {
    return notice;
  }

  /** Starts an empty notebook, in the folder of the present one. */
  public void createNotebook() {
    closeLog();
    notebooks.create();
  }

  /** Offers the work that a crash kept from being saved, if there is any. */
  public void offerRecovery(Runnable ifNone) {
    new Recovery(drafts, services, notebooks::recover).offer(ifNone);
  }

  /** Asks for a notebook or an event log, and opens it. */
  public void chooseAndOpen() {
    services.dialogs().chooseNotebook(shownFolder()).ifPresent(this::open);
  }

  /** Asks for the folder of a rolling event log, and opens it. */
  public void chooseAndOpenLogFolder() {
    services
        .dialogs()
        .chooseFolder("Open a rolling event log", shownFolder())
        .ifPresent(this::openLog);
  }

  /** Opens a notebook or an event log. If it cannot be read, what is open stays. */
  public void open(Path file) {
    if (Loaded.canRead(file)) {
      open(() -> Loaded.read(file));
    } else {
      openLog(file);
    }
  }

  private void open(Callable<Loaded> reading) {
    var _ = services.onDisk(reading).thenAccept(read -> read.ifPresent(this::show));
  }

  private void show(Loaded loaded) {
    closeLog();
    notice.set("");
    notebooks.open(loaded);
  }

  /** Shows an event log that is known to be one. Of a rolling log's file, it shows the whole. */
  public LogModel showLog(Path file) {
    closeLog();
    notice.set("");
    var opened = new LogModel(services, EventLogs.wholeOf(file.toAbsolutePath()));
    log.set(opened);
    preferences.rememberOpened(opened.file());
    return opened;
  }

  /** Begins a comparison of past runs, with the log that is shown as the first. */
  public CompareModel compareRuns() {
    var comparison = new CompareModel(services, shownFolder());
    LogModel shown = log.get();
    if (shown != null) {
      comparison.before().set(shown.file());
    }
    return comparison;
  }

  /** Goes back to the notebook. */
  public void closeLog() {
    LogModel shown = log.get();
    if (shown != null) {
      shown.close();
      log.set(null);
    }
  }

  /** Opens the user's copy of a sample, which is made first if it is missing. */
  public void openSample(Samples.Sample sample) {
    open(
        () -> {
          samples.copyMissing();
          return Loaded.read(sample.file());
        });
  }

  /** The result completes when no kernel of it is left, and nothing is still to be written. */
  public CompletableFuture<?> close() {
    closeLog();
    CompletableFuture<?> kernels = notebooks.closeAll();
    services.inBackground(drafts::close);
    return CompletableFuture.allOf(kernels, CompletableFuture.runAsync(() -> {}, services.disk()));
  }

  private void openLog(Path file) {
    var _ =
        services
            .onDisk(
                () -> {
                  EventLogs.check(EventLogs.wholeOf(file));
                  return file;
                })
            .thenAccept(checked -> checked.ifPresent(this::showLog));
  }

  private Path shownFolder() {
    LogModel shown = log.get();
    return shown == null ? notebook().document().folder() : shown.folder();
  }
}
