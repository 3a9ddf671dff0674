package dev.kindling.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.client.CellListener;
import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.client.KernelSession;
import dev.kindling.kernel.client.SessionListener;
import dev.kindling.kernel.launch.KernelCommand;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.profile.model.ClusterState;
import dev.kindling.profile.model.ExecutorLoad;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;

/** A real kernel process, called synchronously. */
final class TestKernel implements AutoCloseable, SessionListener {
  final List<String> losses = new CopyOnWriteArrayList<>();
  final CompletableFuture<String> refusal = new CompletableFuture<>();
  final KernelSession session;
  volatile List<ExecutorLoad> load = List.of();
  private int cells;

  TestKernel(Path folder) {
    session = new KernelSession(KernelCommand.installed(), folder, List.of(), this);
  }

  CellRun run(String code) {
    return session.execute("c" + ++cells, code, new CellListener() {}).join();
  }

  /** Starts a cell that prints something, and returns once it has. */
  CompletableFuture<CellRun> startAndAwaitOutput(String code) {
    var printed = new CompletableFuture<Void>();
    CompletableFuture<CellRun> run =
        session.execute(
            "c" + ++cells,
            code,
            new CellListener() {
              @Override
              public void printed(Output.Printed text) {
                printed.complete(null);
              }
            });
    CompletableFuture.anyOf(printed, run).join();
    return run;
  }

  /** What a cell that must succeed prints to standard output, and its value. */
  String print(String code) {
    CellRun run = run(code);
    assertThat(run.failure().map(Output.Failure::report)).isEmpty();
    return textOf(run);
  }

  Output.Failure fail(String code) {
    return run(code).failure().orElseThrow();
  }

  static String textOf(CellRun run) {
    var text = new StringBuilder();
    for (Output output : run.outputs()) {
      if (output instanceof Output.Printed printed && !printed.toStandardError()) {
        text.append(printed.text());
      } else if (output instanceof Output.Result result) {
        text.append(result.text()).append('\n');
      }
    }
    return text.toString();
  }

  static List<Output.Display> displaysOf(CellRun run) {
    return run.outputs().stream()
        .filter(Output.Display.class::isInstance)
        .map(Output.Display.class::cast)
        .toList();
  }

  @Override
  public void kernelLost(String explanation) {
    losses.add(explanation);
  }

  @Override
  public void clusterChanged(ClusterState now) {
    load = now.living();
  }

  @Override
  public void faultRefused(String reason) {
    refusal.complete(reason);
  }

  @Override
  public void close() {
    session.close();
  }
}
