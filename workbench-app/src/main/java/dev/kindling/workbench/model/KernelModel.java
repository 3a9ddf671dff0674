package dev.kindling.workbench.model;

import dev.kindling.kernel.assist.VariableInfo;
import dev.kindling.kernel.client.CellListener;
import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.client.KernelSession;
import dev.kindling.kernel.client.KernelState;
import dev.kindling.kernel.client.SessionListener;
import dev.kindling.kernel.magic.Words;
import dev.kindling.kernel.message.Fault;
import dev.kindling.kernel.message.TableTask;
import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.setup.EngineChoice;
import dev.kindling.kernel.setup.Progress;
import dev.kindling.kernel.setup.Setup;
import dev.kindling.profile.event.LiveApplication;
import dev.kindling.profile.model.ClusterState;
import dev.kindling.profile.model.ExecutorLoad;
import dev.kindling.profile.text.Formats;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** A notebook's kernel as the UI thread sees it. No method waits for the kernel. */
public final class KernelModel {
  private final Services services;
  private final Runnable replaced;
  private final ObjectProperty<KernelState> state =
      new SimpleObjectProperty<>(KernelState.STARTING);
  private final ObjectProperty<ClusterState> cluster =
      new SimpleObjectProperty<>(ClusterState.EMPTY);
  private final ObjectProperty<EngineChoice> engine;
  private final ObjectProperty<Optional<LiveApplication>> application =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<Optional<Progress>> download =
      new SimpleObjectProperty<>(Optional.empty());
  private final StringProperty arguments = new SimpleStringProperty("");
  private CompletableFuture<?> earlierClosed = CompletableFuture.completedFuture(true);
  private Path folder;
  private Relay relay;
  private KernelSession session;

  /** Starts a kernel, and reports whenever it is replaced by one without its variables. */
  KernelModel(Services services, EngineChoice engine, Path folder, Runnable replaced) {
    this.engine = new SimpleObjectProperty<>(engine);
    this.services = services;
    this.folder = folder;
    this.replaced = replaced;
    relay = new Relay();
    session = newSession();
  }

  public ObservableValue<KernelState> state() {
    return state;
  }

  public ObservableValue<ClusterState> cluster() {
    return cluster;
  }

  /** The folder against which cells' relative paths resolve. */
  public Path folder() {
    return folder;
  }

  public ObservableValue<EngineChoice> engine() {
    return engine;
  }

  /** The download that is under way, if one is. */
  public ObservableValue<Optional<Progress>> download() {
    return download;
  }

  /** What a program's {@code main} is given, as one line. */
  public StringProperty arguments() {
    return arguments;
  }

  /** The engine in words: "Embedded · 2 executors × 2 cores", or "Spark 4.3.0 · local[4]". */
  public ObservableValue<String> description() {
    return Bindings.createStringBinding(
        () -> engine.get().spark() ? describeSpark() : describeEmbedded(),
        engine,
        application,
        cluster);
  }

  /** Whether an application is running whose pages {@link #openWebUi} can show. */
  public ObservableValue<Boolean> hasWebUi() {
    return application.map(running -> running.map(LiveApplication::webUi).isPresent());
  }

  /** Shows Spark's own pages in the browser. */
  public void openWebUi() {
    application.get().map(LiveApplication::webUi).ifPresent(services.dialogs()::browse);
  }

  /** Changes to the engine that {@code %engine} would take this text for. */
  public void useEngine(String choice) {
    if (download.get().isPresent()) {
      session.stop();
    }
    runMagic("%engine " + choice);
  }

  /** Gives the cluster another shape, once the cells before it have run. */
  public void reshape(int executors, int cores, int megabytes) {
    runMagic("%cluster executors=" + executors + " cores=" + cores + " memory=" + megabytes + "m");
  }

  /** Kills, slows or adds an executor at once, also while a cell runs. */
  public void inject(Fault fault) {
    session.inject(fault);
  }

  /** The variables that cells have declared. Answers on the UI thread. */
  public CompletableFuture<List<VariableInfo>> variables() {
    return ask(KernelSession::variables);
  }

  /** Stops the running cell, and skips those that wait. */
  public void stop() {
    session.stop();
  }

  void execute(Cell cell, CellListener listener) {
    var _ = session.execute(cell, Words.of(arguments.get()), listener);
  }

  /** Runs code that is no cell of the notebook, and has no input. */
  void tryOut(String code, Consumer<CellRun> progress) {
    var listener =
        new RunRelay(
            services.ui(),
            (run, _) -> progress.accept(run),
            answer -> answer.complete(Optional.empty()));
    var _ = session.executeAside(code, listener);
  }

  CompletableFuture<Output> slide(String sliderId, int value, @Nullable TableTask task) {
    return ask(present -> present.slide(sliderId, value, task));
  }

  /** Brings the answer to a question to the UI thread. */
  <T> CompletableFuture<T> ask(Function<KernelSession, CompletableFuture<T>> question) {
    return question.apply(session).thenApplyAsync(value -> value, services.ui());
  }

  /** A process cannot change its folder, so a notebook that has moved gets a new session. */
  void restartIn(Path notebookFolder) {
    if (notebookFolder.equals(folder)) {
      session.restart();
    } else {
      earlierClosed = close();
      folder = notebookFolder;
      relay = new Relay();
      session = newSession();
    }
    replaced.run();
  }

  /** Ends the kernel on a thread of its own. */
  CompletableFuture<?> close() {
    relay.muted = true;
    var closed = CompletableFuture.runAsync(session::close, Thread.ofVirtual()::start);
    return CompletableFuture.allOf(earlierClosed, closed);
  }

  private KernelSession newSession() {
    return new KernelSession(services.kernel(), Setup.of(engine.get()), folder, List.of(), relay);
  }

  /** The notice about an earlier try goes when the next begins. */
  private void runMagic(String magic) {
    services.notices().accept("");
    var _ =
        session
            .configure(magic)
            .thenAcceptAsync(
                run -> run.failure().map(Output.Failure::message).ifPresent(services.notices()),
                services.ui());
  }

  private String describeSpark() {
    return application
        .get()
        .map(running -> "Spark " + running.sparkVersion() + " · " + running.master())
        .orElse(engine.get().master() == null ? "Spark" : "Spark · " + engine.get().master());
  }

  private String describeEmbedded() {
    List<ExecutorLoad> executors = cluster.get().living();
    if (executors.isEmpty()) {
      return "Embedded";
    }
    return "Embedded · "
        + Formats.count(executors.size(), "executor")
        + " × "
        + Formats.count(executors.getFirst().executor().cores(), "core");
  }

  private final class Relay implements SessionListener {
    private final Latest<ClusterState> clusters = new Latest<>(this::onUi, cluster::set);
    private boolean muted;

    @Override
    public void stateChanged(KernelState now) {
      onUi(() -> state.set(now));
    }

    @Override
    public void clusterChanged(ClusterState now) {
      clusters.accept(now);
    }

    @Override
    public void faultRefused(String reason) {
      onUi(() -> services.notices().accept(reason));
    }

    @Override
    public void engineChanged(EngineChoice now, Optional<LiveApplication> running) {
      onUi(
          () -> {
            engine.set(now);
            application.set(running);
          });
    }

    @Override
    public void progressed(Optional<Progress> progress) {
      onUi(() -> download.set(progress));
    }

    @Override
    public void kernelSwitched() {
      onUi(replaced);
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
