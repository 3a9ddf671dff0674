package dev.kindling.workbench.panels;

import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.Status;
import dev.kindling.profile.text.Formats;
import dev.kindling.visualizers.facts.JobFacts;
import dev.kindling.visualizers.picture.JobsPicture;
import dev.kindling.workbench.controls.ActionList;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.controls.Stopwatch;
import dev.kindling.workbench.model.CellModel;
import dev.kindling.workbench.model.RunQueue;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The runs that wait or are under way, and the jobs of those that have ended. */
public final class RunList extends VBox {
  private static final int MAX_QUEUE_ROWS = 4;
  private static final double QUEUE_ROW_HEIGHT = 28;

  /**
   * A job in the history.
   *
   * @param index among the run's jobs, with one for each query
   */
  public record PastJob(RunQueue.Run run, JobsPicture jobs, int index) {}

  private record Row(PastJob past, Job job, String summary) {}

  private final RunQueue queue;
  private final Label queueTitle = Nodes.label("", "section");
  private final ActionList<RunQueue.Run> waiting;
  private final ActionList<Row> history;
  private final Map<RunQueue.Run, List<Row>> rows = new HashMap<>();

  /** The lists, which tell of the cell or the job that the user wants to see. */
  public RunList(RunQueue queue, Consumer<CellModel> goTo, Consumer<PastJob> open) {
    this.queue = queue;
    waiting = new ActionList<>("Queue", RunList::fillWaiting, run -> goTo.accept(run.cell()));
    waiting.setFixedCellSize(QUEUE_ROW_HEIGHT);
    waiting.setMinHeight(USE_PREF_SIZE);
    history = new ActionList<>("Past jobs", RunList::fillPast, row -> open.accept(row.past()));
    history.whenEmpty("Each job that a cell runs is listed here. Click one to see its pictures.");
    VBox.setVgrow(history, Priority.ALWAYS);
    getChildren().addAll(queueTitle, waiting, Nodes.label("HISTORY", "section"), history);
    Nodes.whileShown(this, queue.changes()).subscribe(_ -> refresh());
  }

  private void refresh() {
    List<RunQueue.Run> unfinished = queue.unfinished();
    queueTitle.setText(
        "QUEUE · " + Formats.count(unfinished.size(), "cell").toUpperCase(Locale.ROOT));
    waiting.show(unfinished);
    waiting.refresh();
    waiting.setPrefHeight(Math.min(MAX_QUEUE_ROWS, unfinished.size()) * QUEUE_ROW_HEIGHT + 2);
    Nodes.show(queueTitle, !unfinished.isEmpty());
    Nodes.show(waiting, !unfinished.isEmpty());
    rows.keySet().retainAll(new HashSet<>(queue.ended()));
    history.show(
        queue.ended().stream()
            .flatMap(run -> rows.computeIfAbsent(run, RunList::rowsOf).stream())
            .toList());
  }

  private static List<Row> rowsOf(RunQueue.Run run) {
    JobsPicture jobs = run.jobs().orElseThrow();
    JobsPicture actions = jobs.byQuery();
    List<Row> own = new ArrayList<>();
    for (Job job : actions.jobs()) {
      own.add(new Row(new PastJob(run, jobs, own.size()), job, actions.summaryOf(job)));
    }
    return own.reversed();
  }

  private static void fillWaiting(ListCell<RunQueue.Run> row, RunQueue.Run run) {
    Stopwatch time = Nodes.styled(new Stopwatch(), "muted");
    time.setMinWidth(USE_PREF_SIZE);
    run.started().ifPresentOrElse(time::runFrom, () -> time.say("waits"));
    String line = run.source().strip().lines().findFirst().orElse("");
    row.setGraphic(Nodes.styled(new HBox(Nodes.label(line, "value"), Nodes.spacer(), time), "run"));
    row.setAccessibleText((run.started().isPresent() ? "Running: " : "Waiting: ") + line);
  }

  private static void fillPast(ListCell<Row> row, Row past) {
    Job job = past.job();
    Label call =
        Nodes.label(JobFacts.call(job), job.status() == Status.FAILED ? "failed" : "strong");
    Label time = Nodes.label(timeOf(past.past().run()), "muted");
    time.setMinWidth(USE_PREF_SIZE);
    HBox header = Nodes.styled(new HBox(call, Nodes.spacer(), time), "run");
    row.setGraphic(new VBox(header, Nodes.label(past.summary(), "muted")));
    row.setAccessibleText(call.getText() + ", " + time.getText() + ", " + past.summary());
  }

  /** When a run began, by the user's clock. */
  public static String timeOf(RunQueue.Run run) {
    return DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT)
        .format(run.started().orElseThrow().atZone(ZoneId.systemDefault()));
  }
}
