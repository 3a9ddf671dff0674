package dev.kindling.workbench.terminal;

import dev.kindling.kernel.client.CellListener;
import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.visualizers.picture.JobsPicture;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets the thread that waits for a cell look at it at a steady pace, however often it changes. What
 * that thread draws or sends then never holds up the session.
 */
public final class CellWatch implements CellListener {
  private static final long PACE_MILLIS = 50;

  private final Supplier<CompletableFuture<Optional<String>>> lines;
  private final Consumer<Output.Printed> printer;
  private volatile @Nullable CellRun latest;

  /** A watch that takes the cell's input from these lines, and hands on all that it prints. */
  public CellWatch(
      Supplier<CompletableFuture<Optional<String>>> lines, Consumer<Output.Printed> printer) {
    this.lines = lines;
    this.printer = printer;
  }

  /** The picture of the jobs that a run has started itself, if it has started any. */
  public static Optional<JobsPicture> jobsOf(CellRun run) {
    return !run.outputs().isEmpty()
            && run.outputs().getLast() instanceof Output.Display(JobsPicture jobs, var _)
        ? Optional.of(jobs)
        : Optional.empty();
  }

  /** The run as it now stands, if it has started and not yet ended. */
  public Optional<CellRun> running() {
    return Optional.ofNullable(latest).filter(run -> run.state() == CellRun.State.RUNNING);
  }

  /** Waits for the run's end, and takes a look now and then. */
  public CellRun until(CompletableFuture<CellRun> done, Runnable look) {
    while (!endsSoon(done)) {
      look.run();
    }
    return done.join();
  }

  private static boolean endsSoon(CompletableFuture<CellRun> done) {
    return done.thenApply(_ -> true)
        .completeOnTimeout(false, PACE_MILLIS, TimeUnit.MILLISECONDS)
        .join();
  }

  @Override
  public void changed(CellRun run) {
    latest = run;
  }

  @Override
  public void printed(Output.Printed text) {
    printer.accept(text);
  }

  @Override
  public CompletableFuture<Optional<String>> askForLine() {
    return lines.get();
  }
}
