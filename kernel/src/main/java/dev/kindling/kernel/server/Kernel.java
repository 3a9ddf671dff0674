package dev.kindling.kernel.server;

import dev.kindling.api.cell.CellHosts;
import dev.kindling.api.cell.NotebookCluster;
import dev.kindling.api.cell.ValueText;
import dev.kindling.api.cell.VariableScope;
import dev.kindling.api.engine.Engine;
import dev.kindling.api.engine.EngineException;
import dev.kindling.api.engine.EngineProvider;
import dev.kindling.api.engine.Frame;
import dev.kindling.kernel.bytecode.CellClasses;
import dev.kindling.kernel.draft.Context;
import dev.kindling.kernel.lesson.Review;
import dev.kindling.kernel.magic.KnownMagic;
import dev.kindling.kernel.magic.Magic;
import dev.kindling.kernel.magic.SqlCell;
import dev.kindling.kernel.message.CodecWarmUp;
import dev.kindling.kernel.message.Content;
import dev.kindling.kernel.message.Fault;
import dev.kindling.kernel.message.TableTask;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.shell.CellFailure;
import dev.kindling.kernel.shell.NameLog;
import dev.kindling.kernel.shell.Shell;
import dev.kindling.kernel.shell.Stopper;
import dev.kindling.kernel.source.CellText;
import dev.kindling.kernel.source.Renamer;
import dev.kindling.kernel.source.SourceMap;
import dev.kindling.kernel.variable.Inspector;
import dev.kindling.profile.trail.Trail;
import dev.kindling.visualizers.picture.LineagePicture;
import dev.kindling.visualizers.picture.Picture;
import dev.kindling.visualizers.picture.TrailPicture;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Joins a shell to an engine, and carries out requests on them. */
final class Kernel {
  private final Outbox outbox;
  private final Stopper stopper;
  private final Libraries libraries;
  private final SparkProperties properties;
  private final Renamer renamer;
  private final Displays displays;
  private final HotSpots hotSpots;
  private final EngineLink link;
  private final Engine engine;
  private final ConnectedShell shell;
  private final Programs programs;
  private final Magics magics;
  private final Assistant assistant;
  private final Future<?> codecWarmUp;
  private final Set<String> views = new HashSet<>();
  private NameLog names = new NameLog(List.of(), views);

  Kernel(Outbox outbox, Stopper stopper, List<String> arguments) {
    this.outbox = outbox;
    this.stopper = stopper;
    properties = new SparkProperties(outbox);
    EngineProvider provider =
        ServiceLoader.load(EngineProvider.class)
            .findFirst()
            .orElseThrow(
                () -> new IllegalStateException("No engine is on the kernel's class path"));
    libraries = new Libraries(Thread.currentThread().getContextClassLoader());
    var classes = new CellClasses(libraries);
    var sourceMap = new SourceMap();
    Thread.currentThread().setContextClassLoader(classes.loader());
    var taps = new EventTaps();
    hotSpots = new HotSpots(this::engine, taps, sourceMap, outbox);
    displays = new Displays(outbox, this::engine, taps, hotSpots);
    CellHosts.install(displays);
    link = new EngineLink(classes, sourceMap, taps, outbox);
    engine = provider.start(link);
    VariableScope.install(link.driverFor(engine));
    Thread.ofPlatform().daemon().name("warm-up").start(engine::warmUp);
    renamer = new Renamer(provider.renames());
    programs = new Programs(engine, link, libraries, renamer, stopper, hotSpots);
    magics =
        new Magics(
            engine,
            programs,
            hotSpots,
            displays,
            new LoadMagic(renamer, this::runCell),
            this::addLibraries,
            arguments);
    assistant = new Assistant(renamer, libraries);
    shell =
        new ConnectedShell(
            engine,
            stopper,
            () -> {
              var fresh = new Shell(classes, sourceMap, renamer, stopper, arguments);
              libraries.jars().forEach(fresh::addLibrary);
              fresh.declareImports();
              return fresh;
            });
    shell.startIfConnected();
    codecWarmUp = CodecWarmUp.schedule();
    explainExceptionsOfOtherThreads();
  }

  Assistant assistant() {
    return assistant;
  }

  private Engine engine() {
    return engine;
  }

  private void explainExceptionsOfOtherThreads() {
    Thread.UncaughtExceptionHandler fatal = Thread.currentThread().getUncaughtExceptionHandler();
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, thrown) -> {
          // The thread may have been a core, for whose task a job would now wait for ever.
          if (thrown instanceof OutOfMemoryError) {
            fatal.uncaughtException(thread, thrown);
          }
          String report =
              shell
                  .ifStarted()
                  .map(started -> String.join("\n", started.explain(thrown).report()))
                  .orElseGet(thrown::toString);
          System.err.println("In thread " + thread.getName() + ": " + report);
        });
  }

  /** Properties that the engine refuses are taken back, so that it starts again as it was. */
  void setUp(Content.SetupRequest request) throws CellFailure {
    codecWarmUp.cancel(false);
    Set<String> changed = properties.set(request.properties());
    try {
      if (engine.reconfigure(changed)) {
        System.err.println(
            "Spark starts again for "
                + String.join(", ", changed)
                + ". RDDs and DataFrames from before must be made again.");
      }
      addLibraries(request.jars().stream().map(Path::of).toList());
      if (request.connect()) {
        shell.connected();
      }
    } catch (CellFailure | EngineException refused) {
      properties.undo();
      engine.reconfigure(changed);
      throw refused;
    }
  }

  private void addLibraries(List<Path> jars) {
    List<Path> added = jars.stream().filter(jar -> !libraries.jars().contains(jar)).toList();
    for (Path jar : added) {
      libraries
          .hiding(jar)
          .ifPresent(
              first ->
                  System.err.println(
                      first
                          + " was there first, and is used in place of "
                          + jar.getFileName()
                          + "."));
      libraries.add(jar);
      shell.ifStarted().ifPresent(started -> started.addLibrary(jar));
    }
    engine.useJars(libraries.forExecutors());
  }

  void execute(Content.ExecuteRequest request) throws CellFailure {
    var cell =
        new CellText(request.cellId(), "cell " + request.executionCount(), request.code(), renamer);
    codecWarmUp.cancel(false);
    displays.startCell(request.cellId());
    hotSpots.startCell();
    names = new NameLog(assistant.inForce(), views);
    try {
      runCell(cell);
    } finally {
      outbox.send(new Content.CellNames(names.names()));
    }
  }

  private void runCell(CellText cell) throws CellFailure {
    Optional<Stopwatch> stopwatch = Optional.empty();
    for (Magic magic : cell.magics()) {
      if (KnownMagic.of(magic).equals(Optional.of(KnownMagic.TIME))) {
        stopwatch = Optional.of(Stopwatch.start(stopper));
      }
      magics.run(cell, magic);
    }
    if (cell.sql().isPresent() || !cell.java().isBlank()) {
      hotSpots.showIfWanted(hotSpots.cellCode(), () -> runCode(cell));
    }
    stopwatch.map(Stopwatch::report).ifPresent(System.out::println);
  }

  private void runCode(CellText cell) throws CellFailure {
    for (SqlCell.Statement statement : cell.sql().map(SqlCell::statements).orElse(List.of())) {
      runSql(cell, statement);
    }
    if (cell.java().isBlank()) {
      return;
    }
    Optional<Shell.Value> value = runJava(cell);
    if (value.isPresent()) {
      showResult(value.get().object());
    }
  }

  private Optional<Shell.Value> runJava(CellText cell) throws CellFailure {
    Shell ready = shell.readyFor(cell);
    var review = new Review(cell, new Context(assistant.inForce(), List.of()));
    try {
      Optional<Shell.Value> value = ready.run(cell, names);
      assistant.warnings(review).forEach(System.err::println);
      return value;
    } catch (CellFailure failed) {
      throw assistant.explain(review, failed);
    } finally {
      assistant.nowInForce(ready.declarations());
    }
  }

  private void runSql(CellText cell, SqlCell.Statement statement) throws CellFailure {
    names.ranSql(statement.text());
    Shell connected = shell.connected();
    int start = statement.start() + statement.words().getFirst().start();
    link.runsSqlAt(cell.siteAt(start));
    try {
      connected.callUserCode(
          () -> {
            Frame answer = engine.sql(statement.text());
            if (!answer.fields().isEmpty()) {
              displays.displayTable(answer);
            }
            return answer;
          });
    } catch (CellFailure failed) {
      throw stopper.isRequested()
          ? failed
          : new SqlErrors(cell, statement).explain(failed.failure());
    } finally {
      link.runsSqlAt(null);
    }
  }

  void run(Content.ProgramRequest request) throws CellFailure {
    codecWarmUp.cancel(false);
    displays.startCell(request.cellId());
    hotSpots.startCell();
    programs.run(request.program(), request.arguments(), request.cellId());
  }

  Content.CompleteReply completeSql(Content.SqlCompleteRequest request) {
    SqlCell cell = SqlCell.of(request.code()).orElseThrow();
    return new Content.CompleteReply(new SqlCompleter(engine).complete(cell, request.cursorPos()));
  }

  Content.VariablesReply variables() {
    var inspector = new Inspector(engine, renamer);
    return new Content.VariablesReply(
        shell.ifStarted().map(Shell::variables).orElse(List.of()).stream()
            .map(each -> inspector.describe(each.name(), each.type(), each.value()))
            .toList());
  }

  void slide(Content.CommMsg move) throws CellFailure {
    IntFunction<?> redraw =
        displays
            .slider(move.commId(), move.task())
            .orElseThrow(
                () ->
                    new CellFailure(
                        Output.Failure.of(TableTask.STALE, "Run its cell again first.")));
    displays.display(shell.get().callUserCode(() -> redraw.apply(move.data())));
  }

  /** Makes a fault happen. Any thread may call it. */
  void inject(Fault fault) {
    try {
      switch (fault) {
        case Fault.Kill(int executor) -> NotebookCluster.cluster.kill(executor);
        case Fault.Slow(int executor, double factor) ->
            NotebookCluster.cluster.slow(executor, factor);
        case Fault.Add _ -> NotebookCluster.cluster.add();
      }
    } catch (IllegalArgumentException
        | IllegalStateException
        | UnsupportedOperationException refused) {
      outbox.send(new Content.FaultRefused(String.valueOf(refused.getMessage())));
    }
  }

  /** Ends the running request. Any thread may call it. */
  void stop() {
    stopper.stop(engine::needsHalting);
    engine.cancelJobs();
  }

  /** Ends a request, so that its jobs are reported as its own. */
  void settle() {
    if (stopper.isRequested()) {
      // A job may have been submitted between the stop and the cell's noticing it.
      engine.cancelJobs();
      stopper.awaitParallelStreams();
    }
    engine.awaitEvents();
  }

  void close() {
    engine.close();
  }

  private void showResult(@Nullable Object value) throws CellFailure {
    String text =
        shell
            .get()
            .callUserCode(
                () -> value instanceof Picture picture ? picture.text() : ValueText.of(value));
    outbox.send(
        new Content.ExecuteResult(
            Map.of("text/plain", text), value instanceof Picture, linksOf(value)));
    if (value instanceof Picture picture) {
      displays.displayUnlessJustShown(picture);
    } else if (value != null) {
      shell.get().callUserCode(() -> planOf(value)).ifPresent(displays::display);
    }
  }

  private Optional<Picture> planOf(Object value) {
    return engine
        .plan(value)
        .<Picture>map(LineagePicture::new)
        .or(() -> engine.frame(value).map(frame -> new FramePictures(frame).plan()));
  }

  private Output.@Nullable RecordLinks linksOf(@Nullable Object value) throws CellFailure {
    if (!(value instanceof List<?> records)) {
      return null;
    }
    IntFunction<Trail> follower = engine.resultFollower(records).orElse(null);
    if (follower == null) {
      return null;
    }
    List<Integer> lengths =
        shell
            .get()
            .callUserCode(
                () -> records.stream().map(record -> String.valueOf(record).length()).toList());
    return new Output.RecordLinks(
        displays.listen(place -> new TrailPicture(follower.apply(place))), lengths);
  }
}
