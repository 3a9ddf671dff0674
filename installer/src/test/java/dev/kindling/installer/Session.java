package dev.kindling.installer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.client.CellListener;
import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.client.KernelSession;
import dev.kindling.kernel.client.SessionListener;
import dev.kindling.kernel.launch.KernelCommand;
import dev.kindling.kernel.launch.SparkHome;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.setup.EngineChoice;
import dev.kindling.kernel.setup.Progress;
import dev.kindling.kernel.setup.Setup;
import dev.kindling.kernel.setup.SetupException;
import dev.kindling.profile.event.LiveApplication;
import dev.kindling.profile.model.ClusterState;
import dev.kindling.profile.model.ExecutorLoad;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A notebook's session on the installed layout, called synchronously. */
final class Session implements AutoCloseable, SessionListener {
  final KernelSession kernel;
  final List<Progress> progress = new CopyOnWriteArrayList<>();
  volatile EngineChoice engine;
  volatile Optional<LiveApplication> application = Optional.empty();
  volatile List<ExecutorLoad> load = List.of();
  private int cells;

  Session(KernelCommand command, String engine, Path folder) {
    kernel =
        new KernelSession(command, Setup.of(EngineChoice.parse(engine)), folder, List.of(), this);
  }

  Session(String engine, Path folder) {
    this(KernelCommand.installed(), engine, folder);
  }

  /** Spark's jars, which on a fresh machine takes a download. */
  static SparkHome spark() throws SetupException {
    return KernelCommand.installed().sparkHome(_ -> {});
  }

  CellRun run(String code) {
    return start(code, _ -> {}).join();
  }

  CompletableFuture<CellRun> start(String code, Consumer<CellRun> observer) {
    return kernel.execute(
        "c" + ++cells,
        code,
        new CellListener() {
          @Override
          public void changed(CellRun run) {
            observer.accept(run);
          }
        });
  }

  /** Starts a cell, and returns once it has come as far as this. */
  CompletableFuture<CellRun> startUntil(String code, Predicate<CellRun> condition) {
    var reached = new CompletableFuture<CellRun>();
    CompletableFuture<CellRun> ended =
        start(code, run -> Optional.of(run).filter(condition).ifPresent(reached::complete));
    CompletableFuture.anyOf(reached, ended).join();
    return ended;
  }

  CellRun succeed(String code) {
    CellRun run = run(code);
    assertThat(run.failure().map(Output.Failure::report)).as(code).isEmpty();
    return run;
  }

  /** What a cell that must succeed prints to standard output, and its value. */
  String print(String code) {
    return textOf(succeed(code), false);
  }

  /** The report on a cell that must fail. */
  String fail(String code) {
    return String.join("\n", run(code).failure().orElseThrow().report());
  }

  static String textOf(CellRun run, boolean standardError) {
    return run.outputs().stream()
        .map(
            output ->
                switch (output) {
                  case Output.Printed(var toError, var text) when toError == standardError -> text;
                  case Output.Result(var text, _) when !standardError -> text;
                  default -> "";
                })
        .collect(Collectors.joining())
        .strip();
  }

  @Override
  public void engineChanged(EngineChoice now, Optional<LiveApplication> running) {
    engine = now;
    application = running;
  }

  @Override
  public void clusterChanged(ClusterState now) {
    load = now.living();
  }

  @Override
  public void progressed(Optional<Progress> now) {
    now.ifPresent(progress::add);
  }

  @Override
  public void close() {
    kernel.close();
  }
}
