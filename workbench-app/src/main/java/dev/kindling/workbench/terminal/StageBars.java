package dev.kindling.workbench.terminal;

import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.Stage;
import dev.kindling.profile.model.Status;
import dev.kindling.profile.text.Formats;
import dev.kindling.visualizers.facts.StageFacts;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jline.utils.AttributedString;

/** A progress bar for each stage of the jobs that are running. */
final class StageBars {
  /** More would not fit a small terminal, where lines that scroll away cannot be redrawn. */
  private static final int MOST_BARS = 8;

  private static final int BAR_WIDTH = 24;

  private StageBars() {}

  static List<String> of(List<Job> jobs, int columns) {
    return jobs.stream()
        .filter(job -> job.status() == Status.RUNNING)
        .flatMap(job -> job.stages().stream())
        .filter(stage -> stage.status() != Status.SKIPPED)
        .sorted(Comparator.comparing(stage -> stage.status() != Status.RUNNING))
        .limit(MOST_BARS)
        .sorted(Comparator.comparingInt(Stage::id))
        .map(stage -> new AttributedString(lineOf(stage)).columnSubSequence(0, columns).toString())
        .toList();
  }

  private static String lineOf(Stage stage) {
    long tasks = Math.max(1, stage.submittedTasks());
    int done = (int) (BAR_WIDTH * (long) stage.tasksDone() / tasks);
    int begun = (int) Math.ceilDiv(BAR_WIDTH * (long) stage.runningTasks(), tasks);
    String bar = "█".repeat(done) + "▒".repeat(begun) + "·".repeat(BAR_WIDTH);
    String operators =
        stage.plan().operators().stream()
            .map(operator -> Formats.printable(operator.name()))
            .collect(Collectors.joining(" → "));
    return "Stage %-3d %s %-15s %s"
        .formatted(stage.id(), bar.substring(0, BAR_WIDTH), StageFacts.progress(stage), operators);
  }
}
