package dev.kindling.workbench.model;

import dev.kindling.kernel.client.CellListener;
import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.client.Completions;
import dev.kindling.kernel.client.KernelSession;
import dev.kindling.kernel.client.KernelState;
import dev.kindling.kernel.client.SessionListener;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.profile.model.ExecutorLoad;
import dev.kindling.visualizers.facts.Formats;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A notebook's kernel as the UI thread sees it. No method waits for the kernel. */
public final class KernelModel {
  private final Services services;
  private final Runnable replaced;
  private final ObjectProperty<KernelState> state =
      new SimpleObjectProperty<>(KernelState.STARTING);
  private final ObjectProperty<List<ExecutorLoad>> load = new SimpleObjectProperty<>(List.of());
  private CompletableFuture<?> earlierClosed = CompletableFuture.completedFuture(true);
  private Path folder;
  private Relay relay;
  private KernelSession session;

  /** Starts a kernel, and reports whenever it is replaced by one without its variables. */
  KernelModel(Services services, Path folder, Runnable replaced) {
    this.services = services;
    this.folder = folder;
    this.replaced = replaced;
    relay = new Relay();
    session = new KernelSession(services.kernel(), folder, List.of(), relay);
  }

  public ObservableValue<KernelState> state() {
    return state;
  }

  public ObservableValue<List<ExecutorLoad>> load() {
    return load;
  }

  /** The folder against which cells' relative paths resolve. */
  public Path folder() {
    return folder;
  }

  /** The engine in words: "Embedded · 2 executors × 2 cores". */
  public static String describe(List<ExecutorLoad> executors) {
    if (executors.isEmpty()) {
      return "Embedded";
    }
    return "Embedded · "
        + Formats.count(executors.size(), "executor")
        + " × "
        + Formats.count(executors.getFirst().executor().cores(), "core");
  }

  /** Gives the cluster another shape, once the cells before it have run. */
  public void reshape(int executors, int cores, int megabytes) {
    String magic =
        "%cluster executors=" + executors + " cores=" + cores + " memory=" + megabytes + "m";
    execute(
        "cluster",
        magic,
        run -> run.failure().ifPresent(failure -> services.notices().accept(failure.message())));
  }

  /** What could follow the cursor. Answers on the UI thread. */
  public CompletableFuture<Completions> complete(String code, int cursor) {
    return session.complete(code, cursor).thenApplyAsync(found -> found, services.ui());
  }

  /** Stops the running cell, and skips those that wait. */
  public void stop() {
    session.stop();
  }

  void execute(String cellId, String code, Consumer<CellRun> progress) {
    var latest = new Latest<>(services.ui(), progress);
    var _ =
        session.execute(
            cellId,
            code,
            new CellListener() {
              @Override
              public void changed(CellRun run) {
                latest.accept(run);
              }
            });
  }

  CompletableFuture<Output> slide(String sliderId, int value) {
    return session.slide(sliderId, value).thenApplyAsync(answer -> answer, services.ui());
  }

  /** A process cannot change its folder, so a notebook that has moved gets a new session. */
  void restartIn(Path notebookFolder) {
    if (notebookFolder.equals(folder)) {
      session.restart();
    } else {
      earlierClosed = close();
      folder = notebookFolder;
      relay = new Relay();
      session = new KernelSession(services.kernel(), folder, List.of(), relay);
    }
    replaced.run();
  }

  /** Ends the kernel on a thread of its own. */
  CompletableFuture<?> close() {
    relay.muted = true;
    var closed = CompletableFuture.runAsync(session::close, Thread.ofVirtual()::start);
    return CompletableFuture.allOf(earlierClosed, closed);
  }

  private final class Relay implements SessionListener {
    private final Latest<List<ExecutorLoad>> loads = new Latest<>(this::onUi, load::set);
    private boolean muted;

    @Override
    public void stateChanged(KernelState now) {
      onUi(() -> state.set(now));
    }

    @Override
    public void loadChanged(List<ExecutorLoad> now) {
      loads.accept(now);
    }

    @Override
    public void kernelLost(String explanation) {
      onUi(
          () -> {
            services.notices().accept(explanation);
            replaced.run();
          });
    }

    private void onUi(Runnable news) {
      services
          .ui()
          .execute(
              () -> {
                if (!muted) {
                  news.run();
                }
              });
    }
  }
}
