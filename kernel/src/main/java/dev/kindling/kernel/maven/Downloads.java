package dev.kindling.kernel.maven;

import dev.kindling.api.engine.Causes;
import dev.kindling.kernel.setup.Progress;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.aether.transfer.AbstractTransferListener;
import org.eclipse.aether.transfer.ArtifactNotFoundException;
import org.eclipse.aether.transfer.TransferCancelledException;
import org.eclipse.aether.transfer.TransferEvent;
import org.jspecify.annotations.Nullable;

/** Reports one resolution's downloads, and ends them early when the repository has gone quiet. */
final class Downloads extends AbstractTransferListener {
  /** Each of hundreds of files would otherwise wait out a time limit of its own. */
  private static final Duration PATIENCE_AFTER_FAILURE = Duration.ofSeconds(5);

  private final String subject;
  private final Consumer<Progress> listener;
  private final Thread caller = Thread.currentThread();
  private Instant lastData = Instant.now();
  private @Nullable TransferEvent failure;
  private @Nullable Progress reported;
  private long bytes;
  private int jarsWanted;
  private int jarsDone;

  Downloads(String subject, Consumer<Progress> listener) {
    this.subject = subject;
    this.listener = listener;
  }

  synchronized void expectJars(int count) {
    jarsWanted = count;
  }

  /** Why a repository could not be read, if that happened. */
  synchronized Optional<String> trouble() {
    return Optional.ofNullable(failure)
        .map(
            event ->
                event.getResource().getRepositoryUrl().replaceFirst("//[^/]*@", "//")
                    + " could not be read ("
                    + Causes.deepest(event.getException())
                    + ")");
  }

  @Override
  public synchronized void transferInitiated(TransferEvent event)
      throws TransferCancelledException {
    if (failure != null && Instant.now().isAfter(lastData.plus(PATIENCE_AFTER_FAILURE))) {
      throw new TransferCancelledException();
    }
    report();
  }

  @Override
  public synchronized void transferProgressed(TransferEvent event)
      throws TransferCancelledException {
    lastData = Instant.now();
    bytes += event.getDataLength();
    report();
  }

  @Override
  public synchronized void transferSucceeded(TransferEvent event) {
    if (event.getResource().getResourceName().endsWith(".jar")) {
      jarsDone++;
    }
  }

  @Override
  public synchronized void transferFailed(TransferEvent event) {
    if (failure == null && !(event.getException() instanceof ArtifactNotFoundException)) {
      failure = event;
    }
  }

  private void report() throws TransferCancelledException {
    if (caller.isInterrupted()) {
      throw new TransferCancelledException();
    }
    var now =
        jarsWanted == 0
            ? new Progress("Finding what " + subject + " needs", Progress.UNKNOWN)
            : new Progress(
                "Downloading %s: %d of %d files, %d MB"
                    .formatted(subject, jarsDone, jarsWanted, bytes >> 20),
                Math.min(1, (double) jarsDone / jarsWanted));
    if (!now.equals(reported)) {
      reported = now;
      listener.accept(now);
    }
  }
}
