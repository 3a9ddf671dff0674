package dev.kindling.kernel.client;

import dev.kindling.api.engine.Causes;
import dev.kindling.kernel.launch.Invocation;
import dev.kindling.kernel.launch.KernelCommand;
import dev.kindling.kernel.message.Content;
import dev.kindling.kernel.setup.Progress;
import dev.kindling.kernel.setup.Setup;
import dev.kindling.kernel.setup.SetupException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Gets a kernel to a setup: the present kernel if it can take it, or else a new one. This blocks,
 * for minutes if Spark must be fetched, so it has a thread of its own, whose interrupt cancels it.
 *
 * @param arguments what a {@code main} method is given
 * @param thread the session's
 */
record Provisioner(
    KernelCommand command,
    Path folder,
    List<String> arguments,
    Executor thread,
    LiveKernel.Listener listener) {
  private static final Duration FAILED_KERNEL_GRACE = Duration.ofSeconds(2);

  /**
   * One change.
   *
   * @param present the kernel to keep, if it can take the setup
   * @param connect whether the engine must also start its context
   * @param answers is given what the kernel prints meanwhile, on the session's thread
   */
  record Order(
      Setup setup,
      @Nullable LiveKernel present,
      boolean connect,
      Consumer<Content> answers,
      Consumer<Progress> progress) {}

  /** If this fails, no new kernel is left behind. */
  LiveKernel provide(Order order) throws SetupException, InterruptedException {
    List<String> jars = jarsFor(order);
    LiveKernel present = order.present();
    if (present != null) {
      setUp(present, order, jars);
      return present;
    }
    LiveKernel fresh = start(order);
    try {
      await(fresh.ready());
      if (order.connect() || !order.setup().equals(Setup.of(order.setup().engine()))) {
        setUp(fresh, order, jars);
      }
      return fresh;
    } catch (SetupException | InterruptedException e) {
      fresh.shutDown(FAILED_KERNEL_GRACE);
      throw e;
    }
  }

  private List<String> jarsFor(Order order) throws SetupException {
    List<String> libraries = order.setup().libraries();
    if (libraries.isEmpty()) {
      return List.of();
    }
    return command.maven(order.progress()).libraries(libraries).stream()
        .map(Path::toString)
        .toList();
  }

  private LiveKernel start(Order order) throws SetupException, InterruptedException {
    Invocation invocation = command.invocation(order.setup(), arguments, order.progress());
    try {
      return new LiveKernel(invocation, folder, thread, listener);
    } catch (IOException e) {
      throw new SetupException("The kernel could not start: " + e.getMessage(), e);
    }
  }

  private void setUp(LiveKernel kernel, Order order, List<String> jars)
      throws SetupException, InterruptedException {
    var request = new Content.SetupRequest(order.setup().laterProperties(), jars, order.connect());
    var refusal = new AtomicReference<@Nullable String>();
    Consumer<Content> answers =
        answer -> {
          if (answer instanceof Content.Error error) {
            refusal.set(error.evalue());
          } else {
            order.answers().accept(answer);
          }
        };
    await(
        CompletableFuture.completedFuture(request)
            .thenComposeAsync(asked -> kernel.ask(asked, answers), thread));
    String reason = refusal.get();
    if (reason != null) {
      throw new SetupException(reason);
    }
  }

  private static void await(Future<?> step) throws SetupException, InterruptedException {
    try {
      step.get();
    } catch (ExecutionException e) {
      throw new SetupException(Causes.deepest(e) + ".", e);
    }
  }
}
