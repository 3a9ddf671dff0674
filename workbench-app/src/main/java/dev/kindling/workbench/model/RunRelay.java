package dev.kindling.workbench.model;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.client.CellListener;
import dev.kindling.kernel.client.CellRun;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Times a run on the session's thread, and brings its news to the UI thread. */
final class RunRelay implements CellListener {
  private record News(CellRun run, RunTime time) {}

  private final Executor ui;
  private final Latest<News> latest;
  private final Consumer<CompletableFuture<Optional<String>>> asked;
  private @Nullable Instant started;

  RunRelay(
      Executor ui,
      BiConsumer<CellRun, RunTime> progress,
      Consumer<CompletableFuture<Optional<String>>> asked) {
    this.ui = ui;
    this.asked = asked;
    latest = new Latest<>(ui, news -> progress.accept(news.run(), news.time()));
  }

  @Override
  public void changed(CellRun run) {
    Instant now = Instant.now();
    started = requireNonNullElse(started, now);
    latest.accept(new News(run, new RunTime(started, Duration.between(started, now))));
  }

  @Override
  public CompletableFuture<Optional<String>> askForLine() {
    var answer = new CompletableFuture<Optional<String>>();
    ui.execute(() -> asked.accept(answer));
    return answer;
  }
}
