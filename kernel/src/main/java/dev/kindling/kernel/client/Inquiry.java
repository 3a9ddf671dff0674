package dev.kindling.kernel.client;

import dev.kindling.kernel.message.Content;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.setup.Setup;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A question that changes nothing. If the kernel cannot answer it, its empty answer stands. */
final class Inquiry<A extends Content> implements Request {
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private final Content question;
  private final Class<A> type;
  private final A empty;
  private final CompletableFuture<A> answer;

  Inquiry(Content question, Class<A> type, A empty) {
    this.question = question;
    this.type = type;
    this.empty = empty;
    answer =
        new CompletableFuture<A>().completeOnTimeout(empty, PATIENCE.toSeconds(), TimeUnit.SECONDS);
  }

  Content question() {
    return question;
  }

  CompletableFuture<A> answer() {
    return answer;
  }

  @Override
  public Content start(Setup present) {
    return question;
  }

  @Override
  public void receive(Content content) {
    if (type.isInstance(content)) {
      answer.complete(type.cast(content));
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
    answer.complete(empty);
  }
}
