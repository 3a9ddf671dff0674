package dev.kindling.bridge;

import dev.kindling.api.engine.EngineException;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.spark.SparkContext;
import tools.jackson.core.JacksonException;

/**
 * Looks into jobs that wait on a standalone cluster with no executor. Spark would let them wait for
 * ever, and not say why.
 */
final class Starvation {
  private static final Duration LOOK_UP = Duration.ofSeconds(2);
  private static final int LOOKS_BEFORE_ASKING = 3;

  private final Supplier<Set<Integer>> runningJobs;
  private int looks;
  private Optional<String> told = Optional.empty();

  private Starvation(Supplier<Set<Integer>> runningJobs) {
    this.runningJobs = runningJobs;
  }

  static void watch(Supplier<Set<Integer>> runningJobs) {
    var _ =
        Executors.newSingleThreadScheduledExecutor(
                Thread.ofPlatform().daemon().name("starvation").factory())
            .scheduleWithFixedDelay(
                new Starvation(runningJobs)::look, 0, LOOK_UP.toSeconds(), TimeUnit.SECONDS);
  }

  private void look() {
    Optional<SparkContext> starving =
        ActiveContext.get()
            .filter(context -> new Master(context.master()).isStandalone())
            .filter(context -> !runningJobs.get().isEmpty() && context.getExecutorIds().isEmpty());
    if (starving.isEmpty()) {
      looks = 0;
      told = Optional.empty();
    } else if (++looks % LOOKS_BEFORE_ASKING == 0) {
      explain(starving.get());
    }
  }

  /** Workers may yet come, or others' jobs end, so only the loss of the master ends the wait. */
  private void explain(SparkContext context) {
    try {
      Optional<String> shortage =
          new Master(context.master())
              .requireUsable()
              .flatMap(page -> page.shortageFor(context.applicationId()));
      if (!shortage.equals(told)) {
        shortage.ifPresent(
            why -> System.err.println("The job waits for an executor: " + why + "."));
        told = shortage;
      }
    } catch (EngineException gone) {
      String reason = "as no executor is left. " + gone.getMessage();
      runningJobs.get().forEach(job -> context.cancelJob(job, reason));
      context.stop();
    } catch (JacksonException notItsState) {
      // A login page, say. Spark's own warning will have to do.
    }
  }
}
