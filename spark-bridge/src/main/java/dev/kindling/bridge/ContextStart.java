package dev.kindling.bridge;

import dev.kindling.api.engine.EngineException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkEnv;
import org.apache.spark.sql.SparkSession;

/** Starts a context, and gives up sooner than Spark would on a master that ignores it. */
final class ContextStart {
  /** Only this wait has a limit: a busy machine starts slowly, and YARN has a queue. */
  private static final Duration REGISTRATION_LIMIT = Duration.ofSeconds(10);

  private static final Duration LOOK_UP = Duration.ofMillis(500);

  private ContextStart() {}

  static CompletableFuture<SparkContext> inBackground() {
    return CompletableFuture.supplyAsync(
        ContextStart::run, Thread.ofPlatform().daemon().name("spark-watch")::start);
  }

  private static SparkContext run() {
    Master master = Master.configured();
    master.requireUsable();
    var build = new FutureTask<>(() -> SparkSession.builder().getOrCreate().sparkContext());
    Thread builder = Thread.ofPlatform().daemon().name("spark-start").start(build);
    Duration ignored = Duration.ZERO;
    while (!endsSoon(builder)) {
      ignored = awaitsRegistration(builder) ? ignored.plus(LOOK_UP) : Duration.ZERO;
      if (ignored.compareTo(REGISTRATION_LIMIT) >= 0) {
        throw giveUp(build, master);
      }
    }
    if (build.state() == Future.State.FAILED) {
      throw Refusals.of("Spark could not start", build.exceptionNow());
    }
    return build.resultNow();
  }

  private static boolean endsSoon(Thread builder) {
    try {
      return builder.join(LOOK_UP);
    } catch (InterruptedException e) {
      throw new EngineException("Spark's start was interrupted.", e);
    }
  }

  /** Spark has no event and no setting for this wait. */
  private static boolean awaitsRegistration(Thread builder) {
    return Arrays.stream(builder.getStackTrace())
        .anyMatch(frame -> frame.getMethodName().equals("waitForRegistration"));
  }

  /** Left alone, the half-built context would fail later, and take its successor along. */
  private static EngineException giveUp(Future<SparkContext> build, Master master) {
    build.cancel(true);
    Optional.ofNullable(SparkEnv.get()).ifPresent(SparkEnv::stop);
    return new EngineException(
        "The master "
            + master.url()
            + " answers, but did not register the application. It is on standby, or "
            + MasterProbe.mismatch("another version of Spark")
            + ".");
  }
}
