package dev.kindling.bridge;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.apache.spark.SparkContext;
import org.apache.spark.sql.RuntimeConfig;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** Starts and stops the context that {@code sc} stands for. */
final class NotebookContext {
  private @Nullable CompletableFuture<SparkContext> starting;

  /** A start that a stopped cell left behind goes on, and serves the next cell. */
  synchronized Future<SparkContext> connect() {
    if (starting == null || starting.isDone()) {
      starting =
          ActiveContext.get()
              .map(CompletableFuture::completedFuture)
              .orElseGet(ContextStart::inBackground);
    }
    return starting;
  }

  /** Stops the context, if one runs, and says whether one did. */
  boolean stop() {
    Optional<SparkContext> running = settled();
    running.ifPresent(SparkContext::stop);
    return running.isPresent();
  }

  /** Hands changed system properties to the running session, if it can take them all. */
  boolean takeWhileRunning(Set<String> names) {
    if (names.isEmpty() || settled().isEmpty()) {
      return true;
    }
    RuntimeConfig session = SparkSession.builder().getOrCreate().conf();
    if (!names.stream().allMatch(session::isModifiable)) {
      return false;
    }
    try {
      for (String name : names) {
        Optional.ofNullable(System.getProperty(name))
            .ifPresentOrElse(value -> session.set(name, value), () -> session.unset(name));
      }
      return true;
    } catch (IllegalArgumentException refused) {
      throw Refusals.of("Spark refused the value", refused);
    }
  }

  /** The running context, after any start that is under way, which has read its properties. */
  private synchronized Optional<SparkContext> settled() {
    if (starting != null) {
      starting.handle((_, _) -> true).join();
    }
    return ActiveContext.get();
  }
}
