package dev.kindling.workbench.cli;

import dev.kindling.kernel.client.SessionListener;
import dev.kindling.kernel.setup.EngineChoice;
import dev.kindling.kernel.setup.Progress;
import dev.kindling.profile.event.LiveApplication;
import java.io.PrintStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells a terminal of downloads and of Spark's start, and notes which engine runs. */
final class SessionNews implements SessionListener {
  private static final int BAR_WIDTH = 20;

  private final PrintStream err;
  private volatile @Nullable EngineChoice engine;
  private Optional<LiveApplication> application = Optional.empty();
  private String bar = "";

  SessionNews(PrintStream err) {
    this.err = err;
  }

  /** The engine of the last kernel that started, if one did. */
  Optional<EngineChoice> engine() {
    return Optional.ofNullable(engine);
  }

  @Override
  public void engineChanged(EngineChoice now, Optional<LiveApplication> running) {
    engine = now;
    if (!running.equals(application)) {
      application = running;
      running.map(SessionNews::describe).ifPresent(err::println);
    }
  }

  /** A line for each step of the bar reads well in a terminal and in a log. */
  @Override
  public void progressed(Optional<Progress> progress) {
    String before = bar;
    bar = progress.map(SessionNews::barOf).orElse("");
    if (progress.isPresent() && !bar.equals(before)) {
      err.println(bar + " " + progress.get().text());
    }
  }

  private static String barOf(Progress progress) {
    if (progress.fraction() == Progress.UNKNOWN) {
      return "[" + ".".repeat(BAR_WIDTH) + "]";
    }
    int filled = (int) (progress.fraction() * BAR_WIDTH);
    return "[" + "#".repeat(filled) + " ".repeat(BAR_WIDTH - filled) + "]";
  }

  private static String describe(LiveApplication application) {
    String where = "Spark " + application.sparkVersion() + " on " + application.master();
    return application.webUi() == null
        ? where
        : where + ", with its web UI at " + application.webUi();
  }
}
