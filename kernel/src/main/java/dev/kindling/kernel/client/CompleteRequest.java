package dev.kindling.kernel.client;

import dev.kindling.kernel.message.Content;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.setup.Setup;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Asks the kernel for completions. If it cannot answer, there are none. */
final class CompleteRequest implements Request {
  private final Content.CompleteRequest question;
  private final CompletableFuture<Completions> done = new CompletableFuture<>();

  CompleteRequest(String code, int cursor) {
    question = new Content.CompleteRequest(code, cursor);
  }

  CompletableFuture<Completions> done() {
    return done;
  }

  @Override
  public Content start(Setup present) {
    return question;
  }

  @Override
  public void receive(Content content) {
    if (content instanceof Content.CompleteReply reply) {
      done.complete(new Completions(reply.matches(), reply.cursorStart(), reply.cursorEnd()));
    }
  }

  @Override
  public boolean finish() {
    skip();
    return true;
  }

  @Override
  public void abandon(Output.Failure reason) {
    skip();
  }

  @Override
  public void skip() {
    done.complete(new Completions(List.of(), question.cursorPos(), question.cursorPos()));
  }
}
