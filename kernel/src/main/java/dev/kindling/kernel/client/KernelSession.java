package dev.kindling.kernel.client;

import dev.kindling.kernel.assist.Completions;
import dev.kindling.kernel.assist.Documentation;
import dev.kindling.kernel.assist.Problem;
import dev.kindling.kernel.assist.VariableInfo;
import dev.kindling.kernel.io.WorkerThread;
import dev.kindling.kernel.launch.KernelCommand;
import dev.kindling.kernel.magic.SqlCell;
import dev.kindling.kernel.message.CodecWarmUp;
import dev.kindling.kernel.message.Content;
import dev.kindling.kernel.message.Fault;
import dev.kindling.kernel.message.TableTask;
import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.setup.EngineChoice;
import dev.kindling.kernel.setup.Setup;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A notebook's kernel, and its successors when it dies or is restarted. Requests run one at a time,
 * in order. Only {@link #close} waits: every other method hands its work to the session's own
 * thread, which holds all state and calls the listeners.
 */
public final class KernelSession implements AutoCloseable {
  private final ScheduledExecutorService thread =
      new WorkerThread(Thread.ofPlatform().daemon().name("kernel-session"));
  private final Supervisor supervisor;
  private final Future<?> codecWarmUp = CodecWarmUp.schedule();

  /** Starts a kernel on the embedded engine. */
  public KernelSession(
      KernelCommand command, Path folder, List<String> arguments, SessionListener listener) {
    this(command, Setup.of(EngineChoice.EMBEDDED), folder, arguments, listener);
  }

  /**
   * Starts a kernel. It reaches out to no cluster until a cell needs one.
   *
   * @param folder its working folder, against which cells' relative paths resolve
   * @param arguments what a {@code main} method in a cell is given
   */
  public KernelSession(
      KernelCommand command,
      Setup setup,
      Path folder,
      List<String> arguments,
      SessionListener listener) {
    supervisor =
        new Supervisor(
            kernels -> new Provisioner(command, folder, arguments, thread, kernels),
            setup,
            thread,
            listener);
    thread.execute(supervisor::launch);
  }

  /** Queues a cell. If it fails, the cells queued behind it are skipped. */
  public CompletableFuture<CellRun> execute(String cellId, String code, CellListener listener) {
    return execute(new CellCode.Snippets(cellId, code), supervisor::nextExecutionCount, listener);
  }

  /** Queues a notebook's cell. One that is a program is given these arguments. */
  public CompletableFuture<CellRun> execute(
      Cell cell, List<String> arguments, CellListener listener) {
    return execute(CellCode.of(cell, arguments), supervisor::nextExecutionCount, listener);
  }

  /** Queues magics that are no cell of the notebook, and so take no number. */
  public CompletableFuture<CellRun> configure(String magics) {
    return executeAside(magics, new CellListener() {});
  }

  /** Queues code that is no cell of the notebook, and so takes no number. */
  public CompletableFuture<CellRun> executeAside(String code, CellListener listener) {
    return execute(new CellCode.Snippets("settings", code), () -> 0, listener);
  }

  private CompletableFuture<CellRun> execute(
      CellCode code, IntSupplier count, CellListener listener) {
    codecWarmUp.cancel(false);
    var request = new ExecuteRequest(code, count, listener);
    thread.execute(() -> supervisor.enqueue(request));
    return request.done();
  }

  /** Runs a picture's jobs again for a new value. Gives the new display, or a failure. */
  public CompletableFuture<Output> slide(String sliderId, int value) {
    return slide(sliderId, value, null);
  }

  /** The same, or with a task, does it to all of a table's rows in the order of that page. */
  public CompletableFuture<Output> slide(String sliderId, int value, @Nullable TableTask task) {
    var request = new SlideRequest(sliderId, value, task);
    thread.execute(() -> supervisor.enqueue(request));
    return request.done();
  }

  /** What could stand at the cursor. For SQL there is nothing while a cell runs. */
  public CompletableFuture<Completions> complete(String code, int cursor) {
    return complete(code, cursor, List.of());
  }

  /** The same, as if these cells had run first. */
  public CompletableFuture<Completions> complete(
      String code, int cursor, List<String> unrunCellsAbove) {
    var none = new Content.CompleteReply(Completions.none(cursor));
    boolean inSql = SqlCell.of(code).filter(cell -> cell.start() < cursor).isPresent();
    Content question =
        inSql
            ? new Content.SqlCompleteRequest(code, cursor)
            : new Content.CompleteRequest(code, cursor, List.copyOf(unrunCellsAbove));
    var inquiry = new Inquiry<>(question, Content.CompleteReply.class, none);
    return (inSql ? askInTurn(inquiry) : askAside(inquiry))
        .thenApply(Content.CompleteReply::completions);
  }

  /** Describes the name at the cursor, or else every overload of the call around it. */
  public CompletableFuture<List<Documentation>> document(String code, int cursor) {
    return document(code, cursor, List.of());
  }

  /** The same, as if these cells had run first. */
  public CompletableFuture<List<Documentation>> document(
      String code, int cursor, List<String> unrunCellsAbove) {
    var none = new Content.InspectReply(List.of());
    var question = new Content.InspectRequest(code, cursor, List.copyOf(unrunCellsAbove));
    return askAside(new Inquiry<>(question, Content.InspectReply.class, none))
        .thenApply(Content.InspectReply::found);
  }

  /**
   * The mistakes that show without running a cell.
   *
   * @param unrunCellsAbove the code that is expected to run first, in order
   */
  public CompletableFuture<List<Problem>> check(String code, List<String> unrunCellsAbove) {
    var question = new Content.CheckRequest(code, List.copyOf(unrunCellsAbove));
    return askAside(
            new Inquiry<>(question, Content.CheckReply.class, new Content.CheckReply(List.of())))
        .thenApply(Content.CheckReply::problems);
  }

  /** Whether code can run as it is, or a prompt should read on. Without a kernel, it can. */
  public CompletableFuture<Boolean> isComplete(String code) {
    var yes = new Content.IsCompleteReply(true);
    return askAside(
            new Inquiry<>(new Content.IsCompleteRequest(code), Content.IsCompleteReply.class, yes))
        .thenApply(Content.IsCompleteReply::complete);
  }

  /** The cells' variables by name, which takes no job. While a cell runs there are none. */
  public CompletableFuture<List<VariableInfo>> variables() {
    var none = new Content.VariablesReply(List.of());
    return askInTurn(
            new Inquiry<>(new Content.VariablesRequest(), Content.VariablesReply.class, none))
        .thenApply(Content.VariablesReply::variables);
  }

  private <A extends Content> CompletableFuture<A> askAside(Inquiry<A> inquiry) {
    return ask(inquiry, supervisor::askAside);
  }

  /** For what only an engine or a shell at rest can tell. */
  private <A extends Content> CompletableFuture<A> askInTurn(Inquiry<A> inquiry) {
    return ask(inquiry, supervisor::enqueueUnlessBusy);
  }

  private <A extends Content> CompletableFuture<A> ask(
      Inquiry<A> inquiry, Consumer<Inquiry<?>> way) {
    if (thread.isShutdown()) {
      inquiry.skip();
    } else {
      thread.execute(() -> way.accept(inquiry));
    }
    return inquiry.answer();
  }

  /**
   * Stops the running cell and skips the queued ones. A cell that will not stop costs the kernel.
   */
  public void stop() {
    thread.execute(supervisor::stop);
  }

  /** Kills, slows or adds an executor at once, also while a cell runs. */
  public void inject(Fault fault) {
    thread.execute(() -> supervisor.inject(fault));
  }

  /** Replaces the kernel with a fresh one, and numbers runs from 1 again. */
  public void restart() {
    thread.execute(supervisor::restart);
  }

  /** Ends the kernel, and waits the moment that this takes. */
  @Override
  public synchronized void close() {
    if (!thread.isShutdown()) {
      CompletableFuture.runAsync(supervisor::shutDown, thread).join();
      thread.shutdownNow();
    }
  }
}
