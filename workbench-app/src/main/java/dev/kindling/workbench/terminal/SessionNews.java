package dev.kindling.workbench.terminal;

import dev.kindling.kernel.client.KernelState;
import dev.kindling.kernel.client.SessionListener;
import dev.kindling.kernel.setup.EngineChoice;
import dev.kindling.kernel.setup.Progress;
import dev.kindling.profile.event.LiveApplication;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells in lines of downloads, of Spark's start and of a lost kernel, and notes the engine. */
public final class SessionNews implements SessionListener {
  private static final int BAR_WIDTH = 20;

  private final Consumer<String> lines;
  private volatile @Nullable EngineChoice engine;
  private Optional<LiveApplication> application = Optional.empty();
  private String bar = "";
  private boolean idle;

  /** News that goes to these lines. */
  public SessionNews(Consumer<String> lines) {
    this.lines = lines;
  }

  /** The engine of the last kernel that started, if one did. */
  public Optional<EngineChoice> engine() {
    return Optional.ofNullable(engine);
  }

  @Override
  public void engineChanged(EngineChoice now, Optional<LiveApplication> running) {
    engine = now;
    if (!running.equals(application)) {
      application = running;
      running.map(SessionNews::describe).ifPresent(lines);
    }
  }

  @Override
  public void stateChanged(KernelState state) {
    idle = state == KernelState.IDLE;
  }

  /** A cell that was running tells of it in its own failure. */
  @Override
  public void kernelLost(String explanation) {
    if (idle) {
      lines.accept(explanation);
    }
  }

  /** A line for each step of the bar reads well in a terminal and in a log. */
  @Override
  public void progressed(Optional<Progress> progress) {
    String before = bar;
    bar = progress.map(SessionNews::barOf).orElse("");
    if (progress.isPresent() && !bar.equals(before)) {
      lines.accept(bar + " " + progress.get().text());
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
