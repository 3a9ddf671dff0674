package dev.kindling.profile.log;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.profile.model.ProfileFold;
import dev.kindling.profile.report.LogFacts;
import dev.kindling.profile.report.ProfileReport;
import dev.kindling.profile.spark.CallSites;
import dev.kindling.profile.spark.SparkEvents;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One pass over a log, from its bytes to a report. */
final class Reading {
  /** A file with this many lines and no event of Spark's is something else. */
  private static final int MOST_LINES_BEFORE_AN_EVENT = 1_000;

  private static final Duration PAUSE = Duration.ofMillis(200);
  private static final Duration BETWEEN_REPORTS = Duration.ofMillis(500);

  private final Path log;
  private final @Nullable Consumer<ProfileReport> follower;
  private final ProfileFold fold = new ProfileFold();
  private final SparkEvents events = new SparkEvents(CallSites.AS_NAMED, fold);
  private final List<String> gaps = new ArrayList<>();
  private long lines;
  private long damagedLines;
  private long reportedLines = -1;
  private long reportedAt = System.nanoTime();
  private boolean inProgress;
  private boolean waiting;

  /** With a follower, it tells that of its progress and waits for a log that is being written. */
  Reading(Path log, @Nullable Consumer<ProfileReport> follower) {
    this.log = log;
    this.follower = follower;
  }

  /** Reads one application's files. Another attempt's may follow. */
  void read(LogFiles files, boolean canGrow) throws IOException, LogException {
    boolean waits = canGrow && follower != null;
    gaps.addAll(files.gaps());
    Optional<Path> next = files.after(null);
    while (next.isEmpty() && waits && files.isInProgress()) {
      pause();
      next = files.after(null);
    }
    while (next.isPresent()) {
      Path file = next.get();
      try (var stored =
          new GrowingFile(file, () -> waits && isLastAndOpen(files, file), this::pause)) {
        readFile(
            stored, LogFiles.nameOf(file), () -> stored.isAtEnd() && isLastAndOpen(files, file));
      }
      next = files.after(file);
    }
    inProgress = files.isInProgress();
  }

  /** The report on all that was read. */
  ProfileReport finish() throws LogException {
    // Spark writes nothing until its buffers fill, so a young log may be empty.
    if (!events.hasSparkEvents() && (lines > 0 || !inProgress)) {
      throw refusal();
    }
    long end = events.application().end();
    if (end > 0) {
      fold.abandon(end, "The application ended");
      return report(LogFacts.State.COMPLETE);
    }
    if (inProgress) {
      return report(LogFacts.State.IN_PROGRESS);
    }
    fold.breakOff(events.latestTime());
    return report(LogFacts.State.CUT_SHORT);
  }

  /**
   * Where Spark is still writing, a line or a compressed frame is half done as a rule, and no
   * damage.
   */
  private void readFile(InputStream stored, String name, BooleanSupplier atWritersPlace)
      throws LogException {
    try (InputStream plain = Codecs.decompress(stored)) {
      String overlong =
          "Skipped a line of more than " + Lines.LONGEST_MEGABYTES + " MB in " + name + ".";
      var text = new Lines(plain, () -> gaps.add(overlong));
      for (List<ByteBuffer> batch = text.next(); !batch.isEmpty(); batch = text.next()) {
        damagedLines += events.acceptAll(batch);
        progressed(batch.size());
      }
      List<ByteBuffer> last = text.rest();
      int halfWritten = events.acceptAll(last);
      damagedLines += atWritersPlace.getAsBoolean() ? 0 : halfWritten;
      lines += last.size();
    } catch (IOException broken) {
      if (!atWritersPlace.getAsBoolean()) {
        gaps.add(
            name
                + " breaks off: "
                + requireNonNullElse(broken.getMessage(), "it ends too soon")
                + ".");
      }
    }
  }

  private void progressed(int count) throws LogException {
    lines += count;
    if (!events.hasSparkEvents()) {
      if (lines >= MOST_LINES_BEFORE_AN_EVENT) {
        throw refusal();
      }
    } else if (reportedLines < 0 || System.nanoTime() - reportedAt > BETWEEN_REPORTS.toNanos()) {
      tellFollower(LogFacts.State.BEING_READ);
    }
  }

  private static boolean isLastAndOpen(LogFiles files, Path file) {
    try {
      return files.isInProgress() && files.after(file).isEmpty();
    } catch (IOException gone) {
      return false;
    }
  }

  private void pause() {
    if (lines != reportedLines || !waiting) {
      tellFollower(LogFacts.State.IN_PROGRESS);
    }
    try {
      Thread.sleep(PAUSE);
    } catch (InterruptedException stop) {
      Thread.currentThread().interrupt();
    }
    stopIfInterrupted();
  }

  private void tellFollower(LogFacts.State state) {
    stopIfInterrupted();
    // Once it has caught up with the writer, it is following and no longer reading.
    waiting |= state == LogFacts.State.IN_PROGRESS;
    if (follower != null) {
      follower.accept(report(waiting ? LogFacts.State.IN_PROGRESS : state));
    }
    reportedLines = lines;
    reportedAt = System.nanoTime();
  }

  private static void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }

  private ProfileReport report(LogFacts.State state) {
    var facts =
        new LogFacts(
            events.application(), state, damagedLines, events.unknownEvents(), List.copyOf(gaps));
    return ProfileReport.of(fold.snapshot(), facts);
  }

  private LogException refusal() {
    if (lines > 0) {
      return new LogException(
          log,
          "it is no Spark event log, which has one JSON event on each line, such as"
              + " {\"Event\":\"SparkListenerLogStart\", …}");
    }
    return new LogException(
        log, gaps.isEmpty() ? "it is empty" : gaps.getLast().replaceFirst("\\.$", ""));
  }
}
