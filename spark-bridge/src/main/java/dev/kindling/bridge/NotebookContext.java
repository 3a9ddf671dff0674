package dev.kindling.bridge;

import static java.util.Objects.requireNonNull;

import dev.kindling.api.engine.EngineException;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkEnv;
import org.apache.spark.sql.RuntimeConfig;
import org.apache.spark.sql.SparkSession;

/** Starts and stops the context that {@code sc} stands for. */
final class NotebookContext {
  /** A standalone master answers at once, where YARN may keep an application in a queue. */
  private static final Duration REGISTRATION_LIMIT = Duration.ofSeconds(20);

  private Future<SparkContext> starting = CompletableFuture.failedFuture(new IOException());

  /** A start that a stopped cell left behind goes on, and serves the next cell. */
  synchronized Future<SparkContext> connect() {
    if (starting.isDone()) {
      starting =
          ActiveContext.get()
              .<Future<SparkContext>>map(CompletableFuture::completedFuture)
              .orElseGet(() -> inBackground(NotebookContext::start));
    }
    return starting;
  }

  /** Stops the context, if one runs, and says whether one did. */
  boolean stop() {
    Optional<SparkContext> running = ActiveContext.get();
    running.ifPresent(SparkContext::stop);
    return running.isPresent();
  }

  /** Hands changed system properties to the running session, if it can take them all. */
  boolean takeWhileRunning(Set<String> names) {
    if (names.isEmpty() || ActiveContext.get().isEmpty()) {
      return true;
    }
    RuntimeConfig session = SparkSession.builder().getOrCreate().conf();
    if (!names.stream().allMatch(session::isModifiable)) {
      return false;
    }
    try {
      names.forEach(name -> session.set(name, System.getProperty(name)));
      return true;
    } catch (IllegalArgumentException refused) {
      throw new EngineException("Spark refused the value: " + firstLine(refused), refused);
    }
  }

  private static SparkContext start() throws InterruptedException {
    Master master = Master.configured();
    master.requireReachable();
    Future<SparkContext> built =
        inBackground(() -> SparkSession.builder().getOrCreate().sparkContext());
    try {
      return master.isStandalone()
          ? built.get(REGISTRATION_LIMIT.toSeconds(), TimeUnit.SECONDS)
          : built.get();
    } catch (ExecutionException e) {
      throw new EngineException(
          "Spark could not start: " + firstLine(requireNonNull(e.getCause())), e);
    } catch (TimeoutException e) {
      built.cancel(true);
      Optional.ofNullable(SparkEnv.get()).ifPresent(SparkEnv::stop);
      throw new EngineException(
          "The master " + master.url() + " did not register the application.", e);
    }
  }

  private static String firstLine(Throwable failure) {
    return String.valueOf(failure.getMessage()).lines().findFirst().orElse(failure.toString());
  }

  private static <T> Future<T> inBackground(Callable<T> work) {
    var task = new FutureTask<>(work);
    Thread.ofPlatform().daemon().name("spark-start").start(task);
    return task;
  }
}
