package dev.kindling.workbench.terminal;

import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.Stage;
import dev.kindling.profile.spread.Distribution;
import dev.kindling.profile.spread.Measure;
import dev.kindling.profile.text.Formats;
import dev.kindling.visualizers.facts.FindingText;
import dev.kindling.visualizers.facts.JobFacts;
import dev.kindling.visualizers.facts.StageFacts;
import dev.kindling.visualizers.picture.JobsPicture;
import java.util.ArrayList;
import java.util.List;

/** A cell's jobs as text: each stage with its operators, its inputs and its partitions' sizes. */
final class JobsText {
  private static final int MOST_JOBS = 3;
  private static final int MOST_BINS = 32;
  private static final String LEVELS = "_▁▂▃▄▅▆▇█";

  private JobsText() {}

  static List<String> of(JobsPicture stored) {
    JobsPicture picture = stored.byQuery();
    List<Job> jobs = picture.jobs();
    int hidden = Math.max(0, jobs.size() - MOST_JOBS);
    int earlier = picture.earlierJobs() + hidden;
    List<String> lines = new ArrayList<>();
    if (earlier > 0) {
      lines.add(Formats.count(earlier, "earlier job") + " not shown");
    }
    for (Job job : jobs.subList(hidden, jobs.size())) {
      lines.add(picture.summaryOf(job) + " · " + Formats.printable(JobFacts.call(job)));
      job.stages().forEach(stage -> addStage(stage, lines));
    }
    picture.findings().forEach(finding -> lines.addAll(FindingText.inFull(finding)));
    return lines;
  }

  private static void addStage(Stage stage, List<String> lines) {
    lines.add("  " + StageFacts.line(stage));
    Distribution records = Distribution.of(stage, Measure.RECORDS);
    if (records.largest() > 0 && records.partitions() > 1) {
      String largest = "up to " + records.describe(records.largest()) + " a partition";
      String comparison = records.isSkewed() ? " · " + records.comparison() : "";
      lines.add("    " + sparkline(records) + "  " + largest + comparison);
    }
  }

  /** A partition that was not measured is a gap, and only an empty one is flat. */
  private static String sparkline(Distribution records) {
    int span = records.binSpan(MOST_BINS);
    var line = new StringBuilder(" ".repeat(Math.ceilDiv(records.partitions(), span)));
    for (Distribution.Bin bin : records.bins(MOST_BINS)) {
      int level = (int) Math.ceilDiv((LEVELS.length() - 1) * bin.value(), records.largest());
      line.setCharAt(bin.first() / span, LEVELS.charAt(level));
    }
    return line.toString();
  }
}
