package dev.kindling.kernel.server;

import dev.kindling.api.cell.CellHosts;
import dev.kindling.api.cell.ValueText;
import dev.kindling.api.cell.VariableScope;
import dev.kindling.api.engine.Engine;
import dev.kindling.api.engine.EngineProvider;
import dev.kindling.kernel.bytecode.CellClasses;
import dev.kindling.kernel.message.CodecWarmUp;
import dev.kindling.kernel.message.Content;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.shell.CellFailure;
import dev.kindling.kernel.shell.Shell;
import dev.kindling.kernel.shell.Stopper;
import dev.kindling.kernel.source.CellText;
import dev.kindling.kernel.source.Renamer;
import dev.kindling.kernel.source.SourceMap;
import dev.kindling.visualizers.picture.LineagePicture;
import dev.kindling.visualizers.picture.Picture;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Joins a shell to an engine, and carries out requests on them. */
final class Kernel {
  private final Outbox outbox;
  private final Renamer renamer;
  private final Displays displays;
  private final Engine engine;
  private final Shell shell;
  private final Future<?> codecWarmUp;

  Kernel(Outbox outbox, Stopper stopper, List<String> arguments) {
    this.outbox = outbox;
    EngineProvider provider =
        ServiceLoader.load(EngineProvider.class)
            .findFirst()
            .orElseThrow(
                () -> new IllegalStateException("No engine is on the kernel's class path"));
    var classes = new CellClasses(Kernel.class.getClassLoader());
    var sourceMap = new SourceMap();
    Thread.currentThread().setContextClassLoader(classes.loader());
    displays = new Displays(outbox);
    CellHosts.install(displays);

    var link =
        new EngineLink(
            classes,
            sourceMap,
            event -> {
              displays.observe(event);
              outbox.report(event);
            });
    engine = provider.start(link);
    VariableScope.install(link.driverFor(engine));
    Thread.ofPlatform().daemon().name("warm-up").start(engine::warmUp);

    renamer = new Renamer(provider.renames());
    shell = new Shell(classes, sourceMap, renamer, stopper, arguments);
    shell.runPrelude();
    codecWarmUp = CodecWarmUp.schedule();
    explainExceptionsOfOtherThreads();
  }

  private void explainExceptionsOfOtherThreads() {
    Thread.UncaughtExceptionHandler fatal = Thread.currentThread().getUncaughtExceptionHandler();
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, thrown) -> {
          // The thread may have been a core, for whose task a job would now wait for ever.
          if (thrown instanceof OutOfMemoryError) {
            fatal.uncaughtException(thread, thrown);
          }
          System.err.println(
              "In thread "
                  + thread.getName()
                  + ": "
                  + String.join("\n", shell.explain(thrown).report()));
        });
  }

  void execute(Content.ExecuteRequest request) throws CellFailure {
    var cell =
        new CellText(request.cellId(), "cell " + request.executionCount(), request.code(), renamer);
    codecWarmUp.cancel(false);
    displays.startCell(request.cellId());
    for (CellText.Magic magic : cell.magics()) {
      Magics.run(cell, magic, engine);
    }
    Optional<Shell.Value> value = shell.run(cell);
    if (value.isPresent()) {
      showResult(value.get().object());
    }
  }

  Content.CompleteReply complete(Content.CompleteRequest request) {
    return shell.complete(
        new CellText("", "", request.code().substring(0, request.cursorPos()), renamer));
  }

  void slide(Content.CommMsg move) throws CellFailure {
    IntFunction<?> redraw =
        displays
            .slider(move.commId())
            .orElseThrow(
                () ->
                    new CellFailure(
                        Output.Failure.of(
                            "Stale picture", "Run its cell again to use the slider.")));
    displays.display(shell.callUserCode(() -> redraw.apply(move.data())));
  }

  void cancelJobs() {
    engine.cancelJobs();
  }

  void close() {
    engine.close();
  }

  private void showResult(@Nullable Object value) throws CellFailure {
    String text =
        shell.callUserCode(
            () -> value instanceof Picture picture ? picture.text() : ValueText.of(value));
    outbox.send(new Content.ExecuteResult(Map.of("text/plain", text), value instanceof Picture));
    if (value instanceof Picture picture) {
      displays.displayUnlessJustShown(picture);
    } else if (value != null) {
      shell
          .callUserCode(() -> engine.plan(value))
          .map(LineagePicture::new)
          .ifPresent(displays::display);
    }
  }
}
