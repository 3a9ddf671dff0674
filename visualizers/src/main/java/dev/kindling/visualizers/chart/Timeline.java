package dev.kindling.visualizers.chart;

import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.Stage;
import dev.kindling.visualizers.drawing.Column;
import dev.kindling.visualizers.drawing.Flowing;
import dev.kindling.visualizers.drawing.Shapes;
import dev.kindling.visualizers.drawing.Sheet;
import dev.kindling.visualizers.drawing.Target;
import dev.kindling.visualizers.facts.Formats;
import dev.kindling.visualizers.facts.StageFacts;
import dev.kindling.visualizers.facts.StageSkew;
import dev.kindling.visualizers.style.Ink;
import dev.kindling.visualizers.style.Role;
import dev.kindling.visualizers.style.Series;
import dev.kindling.visualizers.style.TextStyle;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Shows which core ran which task when. Each method returns the room left below what it drew. */
public final class Timeline {
  private static final String TITLE = "Tasks by core";

  /** Vermilion is left out, since it would pass for a failure, and grey for a cancellation. */
  private static final List<Ink> STAGE_INKS =
      List.of(Role.ACCENT, Series.ORANGE, Series.GREEN, Series.PURPLE, Series.SKY);

  private Timeline() {}

  /** Draws a whole job, with a colour for each stage. */
  public static Column draw(Sheet sheet, Column column, Job job) {
    List<Stage> stages = job.stages().stream().filter(Stage::ran).toList();
    var tracks = new CoreTracks(job.start(), job.end());
    for (int i = 0; i < stages.size(); i++) {
      for (Task task : stages.get(i).tasks()) {
        tracks.add(stages.get(i).id(), task, inkOf(i));
      }
    }
    Column rest = tracks.draw(sheet, Heading.draw(sheet, column, TITLE, "", Role.MUTED));
    return drawLegend(sheet, rest.below(8), stages);
  }

  /** Draws one stage, with the task of an outsized partition in red. */
  static Column draw(Sheet sheet, Column column, StageSkew skew) {
    Stage stage = skew.stage();
    var tracks = new CoreTracks(stage.start(), stage.end());
    boolean skewed = skew.records().isSkewed();
    for (Task task : stage.tasks()) {
      boolean outsized = skewed && task.partition() == skew.records().largestPartition();
      tracks.add(stage.id(), task, outsized ? Role.DANGER : Role.ACCENT);
    }
    long failed = stage.tasks().stream().filter(task -> task.outcome() == Outcome.FAILED).count();
    String remark = failed == 0 ? "" : Formats.number(failed) + " failed";
    return tracks.draw(sheet, Heading.draw(sheet, column, TITLE, remark, Role.DANGER));
  }

  private static Ink inkOf(int position) {
    return STAGE_INKS.get(position % STAGE_INKS.size());
  }

  private static Column drawLegend(Sheet sheet, Column column, List<Stage> stages) {
    var flow = new Flowing(column, 18, 14, 0);
    for (int i = 0; i < stages.size(); i++) {
      Stage stage = stages.get(i);
      String name = "Stage " + stage.id();
      Rectangle2D entry = flow.next(16 + TextStyle.SMALL.width(name));
      sheet.fill(Shapes.rounded(Shapes.box(entry.getX(), entry.getY() + 4, 10, 10), 2), inkOf(i));
      sheet.text(name, entry.getX() + 15, entry.getY() + 13, TextStyle.SMALL, Role.MUTED);
      sheet.hit(
          entry, new Target.OfStage(stage.id()), () -> name + " · " + StageFacts.progress(stage));
    }
    return flow.rest();
  }
}
