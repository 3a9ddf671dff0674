package dev.kindling.kernel.client;

import dev.kindling.kernel.message.Content;
import dev.kindling.kernel.notebook.Output;

/** Work for the kernel that waits its turn, and takes the messages that answer it. */
interface Request {
  /** Its turn has come: gives what to send. */
  Content start();

  void receive(Content content);

  /** The kernel has finished it. Returns whether the requests behind it should still run. */
  boolean finish();

  /** The kernel is gone, so it will never finish. */
  void abandon(Output.Failure reason);

  /** Its turn will never come. */
  void skip();
}
