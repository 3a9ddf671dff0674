package dev.kindling.workbench.model;

import dev.kindling.kernel.client.CellRun;
import dev.kindling.visualizers.picture.JobsPicture;
import dev.kindling.workbench.output.Arrangement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The runs that wait, the one that is under way, and the latest that ended with jobs. */
public final class RunQueue {
  private static final int MAX_ENDED = 200;

  /** Pictures take room by the task, so the history forgets sooner when jobs are large. */
  private static final int MAX_TASKS = 200_000;

  private final List<Run> unfinished = new ArrayList<>();
  private final List<Run> ended = new ArrayList<>();
  private final ObjectProperty<Long> changes = new SimpleObjectProperty<>(0L);

  /** One run of a cell. */
  public static final class Run {
    private final CellModel cell;
    private final String source;
    private @Nullable Instant started;
    private @Nullable JobsPicture jobs;
    private long tasks;

    private Run(CellModel cell) {
      this.cell = cell;
      source = cell.cell().source();
    }

    public CellModel cell() {
      return cell;
    }

    /** The text that was sent, whatever the cell holds now. */
    public String source() {
      return source;
    }

    /** Empty while it waits. */
    public Optional<Instant> started() {
      return Optional.ofNullable(started);
    }

    /** The jobs that it ran, once it has ended. */
    public Optional<JobsPicture> jobs() {
      return Optional.ofNullable(jobs);
    }
  }

  /** In the order in which they run. */
  public List<Run> unfinished() {
    return List.copyOf(unfinished);
  }

  /** The latest first. */
  public List<Run> ended() {
    return List.copyOf(ended);
  }

  /** Counts each time that a run is added, starts or ends. */
  public ObservableValue<Long> changes() {
    return changes;
  }

  Run add(CellModel cell) {
    var run = new Run(cell);
    unfinished.add(run);
    changes.set(changes.get() + 1);
    return run;
  }

  void update(Run run, CellRun now, Instant started) {
    boolean running = now.state() == CellRun.State.RUNNING;
    if (running && run.started != null) {
      return;
    }
    run.started = started;
    if (!running) {
      unfinished.remove(run);
      run.jobs = Arrangement.of(now.outputs()).jobs();
      run.jobs().ifPresent(jobs -> remember(run, jobs));
    }
    changes.set(changes.get() + 1);
  }

  private void remember(Run run, JobsPicture picture) {
    run.tasks =
        picture.jobs().stream()
            .flatMap(job -> job.stages().stream())
            .mapToLong(stage -> stage.tasks().size())
            .sum();
    ended.addFirst(run);
    long tasks = ended.stream().mapToLong(each -> each.tasks).sum();
    while (ended.size() > MAX_ENDED || (tasks > MAX_TASKS && ended.size() > 1)) {
      tasks -= ended.removeLast().tasks;
    }
  }
}
