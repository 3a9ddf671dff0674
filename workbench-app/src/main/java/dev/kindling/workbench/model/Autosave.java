package dev.kindling.workbench.model;

import dev.kindling.kernel.io.FileProblems;
import dev.kindling.workbench.files.Draft;
import dev.kindling.workbench.files.Drafts;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Keeps a draft of a notebook for as long as it has changes that are not saved. */
final class Autosave {
  private static final Duration LEAST_PAUSE = Duration.ofSeconds(1);

  /** A large notebook rests this many times as long as its draft took to write. */
  private static final int REST = 10;

  private final String name = UUID.randomUUID().toString();
  private final Document document;
  private final Drafts drafts;
  private final Services services;
  private Duration pause = LEAST_PAUSE;
  private long keptRevision;
  private boolean underWay;
  private boolean failing;
  private boolean closed;

  Autosave(Document document, Drafts drafts, Services services) {
    this.document = document;
    this.drafts = drafts;
    this.services = services;
    document.revision().subscribe((_, _) -> schedule());
    document.state().subscribe((_, state) -> dropIfSaved(state));
  }

  /** Takes over the draft that the notebook was recovered from. */
  void adopt(Path abandoned) {
    services.inBackground(() -> drafts.adopt(abandoned, name));
  }

  /** The user wants none of the changes, and so no draft. */
  void giveUp() {
    closed = true;
    drop();
  }

  /** Changes that have not been given up stay as a draft for the next start. */
  void close() {
    if (!closed && document.isDirty()) {
      Draft last = document.draft();
      services.inBackground(() -> write(last));
    }
    closed = true;
  }

  private void dropIfSaved(Document.State state) {
    if (state == Document.State.SAVED) {
      drop();
    }
  }

  private void drop() {
    services.inBackground(() -> drafts.drop(name));
  }

  private void schedule() {
    if (!underWay) {
      underWay = true;
      CompletableFuture.delayedExecutor(pause.toMillis(), TimeUnit.MILLISECONDS, services.ui())
          .execute(this::keep);
    }
  }

  private void keep() {
    if (closed || !document.isDirty()) {
      underWay = false;
    } else if (document.state().getValue() == Document.State.SAVING) {
      underWay = false;
      schedule();
    } else {
      keptRevision = document.revision().getValue();
      Draft draft = document.draft();
      var _ = services.telling(this::warnOnce).onDisk(() -> write(draft)).thenAccept(this::kept);
    }
  }

  private Duration write(Draft draft) throws IOException {
    long start = System.nanoTime();
    try {
      drafts.keep(name, draft);
    } catch (IOException e) {
      throw new IOException(FileProblems.explain(e), e);
    }
    return Duration.ofNanos(System.nanoTime() - start);
  }

  private void kept(Optional<Duration> took) {
    underWay = false;
    failing = took.isEmpty();
    pause = LEAST_PAUSE.plus(took.orElse(LEAST_PAUSE).multipliedBy(REST));
    if (failing || keptRevision != document.revision().getValue()) {
      schedule();
    }
  }

  private void warnOnce(String reason) {
    if (!failing) {
      services.notices().accept("Cannot keep a recovery copy: " + reason + ". Save often.");
    }
  }
}
