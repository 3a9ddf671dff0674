package dev.kindling.kernel.server;

import dev.kindling.api.engine.EngineException;
import dev.kindling.kernel.message.Content;
import dev.kindling.kernel.message.Fault;
import dev.kindling.kernel.message.Message;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.shell.CellFailure;
import dev.kindling.kernel.shell.Stopper;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Takes requests from the reading thread, and has the cell thread carry them out in order. */
final class KernelServer {
  /** Cells get the room for recursion that a program's main thread has on most systems, twice. */
  static final long CELL_STACK_BYTES = 16L << 20;

  private final Outbox outbox;
  private final Stopper stopper = new Stopper();
  private final CellInput input;
  private final ExecutorService cellThread;
  private final CompletableFuture<Kernel> kernel = new CompletableFuture<>();

  KernelServer(Outbox outbox, List<String> arguments, Thread.Builder.OfPlatform threads) {
    this.outbox = outbox;
    input = new CellInput(outbox);
    System.setIn(input);
    cellThread =
        Executors.newSingleThreadExecutor(
            threads.name("cells").stackSize(CELL_STACK_BYTES).factory());
    cellThread.execute(
        () -> {
          kernel.complete(new Kernel(outbox, stopper, arguments));
          kernel.join().assistant().kernelRests();
          outbox.send(Content.Status.IDLE);
        });
  }

  void receive(Message message) {
    switch (message.content()) {
      case Content.InterruptRequest _ -> interrupt();
      case Content.FaultRequest(Fault fault) -> kernel.join().inject(fault);
      case Content.InputReply line -> input.receive(line);
      case Content.CompleteRequest _,
          Content.InspectRequest _,
          Content.CheckRequest _,
          Content.IsCompleteRequest _ ->
          answerAside(message);
      default -> {
        // A client sends a request only once the last has ended, so no stop is forgotten here.
        stopper.reset();
        cellThread.execute(() -> answer(message));
      }
    }
  }

  void close() {
    interrupt();
    if (kernel.isDone()) {
      kernel.join().close();
    }
  }

  private void interrupt() {
    if (kernel.isDone()) {
      kernel.join().stop();
    } else {
      stopper.stop(_ -> false);
    }
  }

  private void answerAside(Message question) {
    var _ =
        kernel
            .thenCompose(started -> started.assistant().answer(question.content()))
            .thenAccept(reply -> outbox.reply(question.id(), reply));
  }

  private void answer(Message request) {
    kernel
        .join()
        .assistant()
        .kernelWorks(
            request.content() instanceof Content.ExecuteRequest cell
                ? Optional.of(cell.code())
                : Optional.empty());
    outbox.answer(request.id());
    CellStream.install(outbox);
    input.begin();
    try {
      switch (request.content()) {
        case Content.ExecuteRequest cell -> kernel.join().execute(cell);
        case Content.ProgramRequest program -> kernel.join().run(program);
        case Content.SetupRequest setup -> kernel.join().setUp(setup);
        case Content.SqlCompleteRequest question ->
            outbox.send(kernel.join().completeSql(question));
        case Content.VariablesRequest _ -> outbox.send(kernel.join().variables());
        case Content.CommMsg move -> kernel.join().slide(move);
        default ->
            throw new CellFailure(
                Output.Failure.of("Unknown request", request.content().getClass().getSimpleName()));
      }
    } catch (CellFailure failure) {
      outbox.send(Content.Error.of(failure.failure()));
    } catch (EngineException refused) {
      outbox.send(
          Content.Error.of(
              Output.Failure.of("Engine error", String.valueOf(refused.getMessage()))));
    } catch (RuntimeException
        | StackOverflowError
        | InternalError
        | AssertionError
        | LinkageError e) {
      if (e.getCause() instanceof OutOfMemoryError full) {
        throw full;
      }
      // The compiler gives up on some code, such as an expression nested thousands deep.
      outbox.send(
          Content.Error.of(
              Output.Failure.of("Kernel error", "The kernel could not handle this cell: " + e)));
    }
    input.end();
    kernel.join().settle();
    kernel.join().assistant().kernelRests();
    outbox.send(Content.Status.IDLE);
  }
}
