package dev.kindling.workbench.model;

import dev.kindling.kernel.client.CellRun;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Sends a notebook's cells to its kernel, and takes what comes back to them. */
public final class CellRunner {
  private final CellList cells;
  private final KernelModel kernel;
  private final Executor ui;
  private final BiConsumer<CellModel, CellRun> shown;
  private final RunQueue queue = new RunQueue();
  private final ObjectProperty<@Nullable CellInput> input = new SimpleObjectProperty<>();

  /** Runs that were sent before the kernel was replaced say nothing about the new one. */
  private Instant kernelSince = Instant.EPOCH;

  private int runs;

  /** Reports each piece of news, once its cell shows it. */
  CellRunner(
      CellList cells, KernelModel kernel, Executor ui, BiConsumer<CellModel, CellRun> shown) {
    this.cells = cells;
    this.kernel = kernel;
    this.ui = ui;
    this.shown = shown;
    cells.all().subscribe(() -> Staleness.mark(cells.all()));
  }

  public RunQueue queue() {
    return queue;
  }

  /** From a cell's first read to the end of its run, its input. Otherwise null. */
  public ObservableValue<@Nullable CellInput> input() {
    return input;
  }

  /** Runs a code cell, or shows a Markdown cell as prose. */
  void run(CellModel cell, Runnable failed) {
    cell.rendered().set(true);
    if (!cell.isCode() || cell.cell().source().isBlank()) {
      return;
    }
    cell.queued();
    RunQueue.Run entry = queue.add(cell);
    int order = ++runs;
    var own = new CellInput(cell);
    BiConsumer<CellRun, RunTime> progress =
        (run, time) -> {
          stand(cell, order, run, time);
          cell.show(run, entry.source());
          shown.accept(cell, run);
          queue.update(entry, run, time.started());
          if (run.state() != CellRun.State.RUNNING && own.equals(input.get())) {
            input.set(null);
          }
          if (run.state() == CellRun.State.FAILED) {
            failed.run();
          }
        };
    kernel.execute(cell.cell(), new RunRelay(ui, progress, answer -> ask(own, answer)));
  }

  /** The run may have ended before its question arrives here. */
  private void ask(CellInput asked, CompletableFuture<Optional<String>> answer) {
    if (!answer.isDone()) {
      asked.ask(answer);
      input.set(asked);
    }
  }

  void kernelReplaced() {
    kernelSince = Instant.now();
    cells.all().forEach(CellModel::detach);
  }

  private void stand(CellModel cell, int order, CellRun run, RunTime time) {
    if (run.state() == CellRun.State.RUNNING) {
      cell.stand(old -> old.order() == order ? old : Standing.started(order, time.started()));
    } else if (run.state() != CellRun.State.SKIPPED) {
      boolean sameKernel = time.started().plus(time.elapsed()).isAfter(kernelSince);
      Standing ended = Standing.started(order, time.started()).ended(time.elapsed(), run.names());
      cell.stand(_ -> sameKernel ? ended : Standing.UNRUN);
      Staleness.mark(cells.all());
    }
  }
}
