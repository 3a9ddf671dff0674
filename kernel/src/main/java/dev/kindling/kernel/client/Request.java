package dev.kindling.kernel.client;

import dev.kindling.kernel.message.Content;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.setup.Setup;
import dev.kindling.kernel.setup.SetupException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Work for the kernel that waits its turn, and takes the messages that answer it. */
interface Request {
  /** Its turn has come: gives what to send. */
  Content start(Setup present);

  /** The setup that it is to run on, given the present one. */
  default Setup needs(Setup present) throws SetupException {
    return present;
  }

  /** It is about to go to a kernel, whose cluster it may ask for when events come. */
  default void runsOn(LiveKernel kernel) {}

  void receive(Content content);

  /** Its code waits for a line of standard input. Nothing means that the input has ended. */
  default CompletableFuture<Optional<String>> askForLine() {
    return CompletableFuture.completedFuture(Optional.empty());
  }

  /** The kernel has finished it. Returns whether the requests behind it should still run. */
  boolean finish();

  /** Whether the kernel's exit with code 0 is a way for it to finish. */
  default boolean mayExit() {
    return false;
  }

  /** The kernel is gone, so it will never finish. */
  void abandon(Output.Failure reason);

  /** Its turn will never come. */
  void skip();
}
