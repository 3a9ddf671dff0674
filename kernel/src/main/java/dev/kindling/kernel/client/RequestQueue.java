package dev.kindling.kernel.client;

import static java.util.Objects.requireNonNull;

import dev.kindling.kernel.notebook.Output;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The request whose turn it is, and those that wait. A failure skips all that wait. */
final class RequestQueue {
  private final Deque<Request> waiting = new ArrayDeque<>();
  private @Nullable Request running;
  private boolean stopAsked;

  void add(Request request) {
    waiting.add(request);
  }

  @Nullable Request running() {
    return running;
  }

  /** The request that could begin now. */
  Optional<Request> due() {
    return running == null ? Optional.ofNullable(waiting.peek()) : Optional.empty();
  }

  /** Gives the due request its turn. */
  Request advance() {
    running = waiting.remove();
    stopAsked = false;
    return running;
  }

  boolean isRunning(Request request) {
    return request.equals(running);
  }

  /** An inquiry is too quick to count. */
  boolean isBusy() {
    return running != null && !(running instanceof Inquiry);
  }

  /** Skips those that wait, and notes that the running one is not to go on. */
  void askToStop() {
    skipWaiting();
    stopAsked = true;
  }

  boolean isStopAsked() {
    return stopAsked;
  }

  void finish() {
    Request finished = requireNonNull(running);
    running = null;
    if (!finished.finish()) {
      skipWaiting();
    }
  }

  void abandon(Output.Failure reason) {
    if (running != null) {
      running.abandon(reason);
      running = null;
    }
    skipWaiting();
  }

  private void skipWaiting() {
    while (!waiting.isEmpty()) {
      waiting.remove().skip();
    }
  }
}
