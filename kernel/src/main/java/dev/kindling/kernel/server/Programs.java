package dev.kindling.kernel.server;

import dev.kindling.api.engine.Engine;
import dev.kindling.kernel.io.Folders;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.program.Program;
import dev.kindling.kernel.program.load.LoadedProgram;
import dev.kindling.kernel.sampling.ProgramCode;
import dev.kindling.kernel.shell.CellFailure;
import dev.kindling.kernel.shell.Stopper;
import dev.kindling.kernel.source.Renamer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/**
 * Runs programs as {@code spark-submit} would: each on a main thread, with a context of its own.
 */
final class Programs {
  private final Engine engine;
  private final EngineLink link;
  private final Libraries libraries;
  private final Renamer renamer;
  private final Stopper stopper;
  private final HotSpots hotSpots;

  Programs(
      Engine engine,
      EngineLink link,
      Libraries libraries,
      Renamer renamer,
      Stopper stopper,
      HotSpots hotSpots) {
    this.hotSpots = hotSpots;
    this.engine = engine;
    this.link = link;
    this.libraries = libraries;
    this.renamer = renamer;
    this.stopper = stopper;
  }

  /** Runs a program to its end. Places in a source file are given as lines of the cell. */
  void run(Program program, List<String> arguments, String cellId) throws CellFailure {
    Path scratch = scratchFolder();
    // A program may end the JVM.
    var cleanUp = new Thread(() -> Folders.delete(scratch));
    Runtime.getRuntime().addShutdownHook(cleanUp);
    try (LoadedProgram loaded =
        LoadedProgram.load(program, cellId, renamer, libraries, libraries.jars(), scratch)) {
      engine.makeWayForOwnContext();
      link.follow(loaded);
      try {
        engine.useJars(
            Stream.concat(loaded.jars().stream(), libraries.forExecutors().stream()).toList());
        hotSpots.showIfWanted(new ProgramCode(program, loaded), () -> runToEnd(loaded, arguments));
      } finally {
        engine.disconnect();
        engine.useJars(libraries.forExecutors());
        link.follow(null);
      }
    } finally {
      Folders.delete(scratch);
      Runtime.getRuntime().removeShutdownHook(cleanUp);
    }
  }

  private void runToEnd(LoadedProgram program, List<String> arguments) throws CellFailure {
    var thrown = new CompletableFuture<Optional<Throwable>>();
    Thread main =
        Thread.ofPlatform()
            .name("main")
            .daemon(false)
            .stackSize(KernelServer.CELL_STACK_BYTES)
            .unstarted(() -> thrown.complete(runMain(program, arguments)));
    main.setContextClassLoader(program.loader());
    main.start();
    Optional<Throwable> failure = thrown.join();
    if (stopper.isRequested()) {
      throw new CellFailure(Output.Failure.of("Stopped", "The program was stopped."));
    }
    if (failure.isPresent()) {
      throw new CellFailure(program.explain(failure.get()));
    }
  }

  private Optional<Throwable> runMain(LoadedProgram program, List<String> arguments) {
    try {
      return stopper.runStoppably(
          () -> {
            Set<Thread> before = Thread.getAllStackTraces().keySet();
            try {
              program.runMain(arguments);
            } catch (Throwable thrown) {
              return Optional.of(thrown);
            }
            awaitThreadsBut(before);
            return Optional.empty();
          });
    } catch (Exception stopped) {
      return Optional.of(stopped);
    }
  }

  /** A program is not over while a thread that it started would keep a JVM alive. */
  private static void awaitThreadsBut(Set<Thread> others) throws InterruptedException {
    while (true) {
      Optional<Thread> alive =
          Thread.getAllStackTraces().keySet().stream()
              .filter(thread -> !thread.isDaemon() && !others.contains(thread))
              .findAny();
      if (alive.isEmpty()) {
        return;
      }
      alive.get().join();
    }
  }

  private static Path scratchFolder() {
    try {
      return Files.createTempDirectory("kindling-program");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
