package dev.kindling.workbench.model;

import dev.kindling.workbench.files.Draft;
import dev.kindling.workbench.files.Drafts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Iterator;
import java.util.function.BiConsumer;

/** Offers the drafts that a crash has left behind, one after the other. */
final class Recovery {
  private final Drafts drafts;
  private final Services services;
  private final BiConsumer<Draft, Path> recovered;

  private record Found(Draft draft, Instant changed) {}

  /** Reports each draft that the user wants back, with the file that it is kept in. */
  Recovery(Drafts drafts, Services services, BiConsumer<Draft, Path> recovered) {
    this.drafts = drafts;
    this.services = services;
    this.recovered = recovered;
  }

  void offer(Runnable ifNone) {
    var _ =
        services
            .onDisk(drafts::abandoned)
            .thenAccept(
                found ->
                    found
                        .filter(kept -> !kept.isEmpty())
                        .ifPresentOrElse(kept -> offerNext(kept.iterator()), ifNone));
  }

  private void offerNext(Iterator<Path> rest) {
    if (rest.hasNext()) {
      Path kept = rest.next();
      var _ =
          services
              .onDisk(
                  () -> new Found(Draft.read(kept), Files.getLastModifiedTime(kept).toInstant()))
              .thenAccept(found -> found.ifPresent(draft -> ask(draft, kept)))
              .thenRun(() -> offerNext(rest));
    }
  }

  private void ask(Found found, Path kept) {
    switch (services.dialogs().askToRecover(found.draft().file(), found.changed())) {
      case RECOVER -> recovered.accept(found.draft(), kept);
      case DISCARD -> services.inBackground(() -> Files.deleteIfExists(kept));
      case LATER -> {}
    }
  }
}
