package dev.kindling.visualizers.chart;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.model.Stage;
import dev.kindling.visualizers.drawing.Column;
import dev.kindling.visualizers.drawing.Pen;
import dev.kindling.visualizers.drawing.Sheet;
import dev.kindling.visualizers.drawing.Target;
import dev.kindling.visualizers.facts.StageFacts;
import dev.kindling.visualizers.style.Role;
import dev.kindling.visualizers.style.TextStyle;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Above a timeline's tracks, a band for each time that a stage was submitted. */
final class StageBands {
  private static final double HEIGHT = 17;
  private static final double LANE_HEIGHT = 20;
  private static final int MOST_LANES = 6;

  private record Band(Stage stage, long start, long end, boolean failed) {}

  private StageBands() {}

  /** Draws them, with stages that ran side by side in lanes, and returns the room below. */
  static Column draw(Sheet sheet, Column column, TimeAxis axis, List<Stage> stages) {
    List<Band> bands = new ArrayList<>();
    stages.forEach(stage -> addBands(stage, axis.end(), bands));
    bands.sort(Comparator.comparingLong(Band::start));
    long[] laneEnds = new long[MOST_LANES];
    int lanes = 0;
    for (Band band : bands) {
      OptionalInt free =
          IntStream.range(0, MOST_LANES).filter(lane -> laneEnds[lane] <= band.start()).findFirst();
      if (free.isPresent()) {
        int lane = free.getAsInt();
        laneEnds[lane] = band.end();
        lanes = Math.max(lanes, lane + 1);
        drawBand(
            sheet,
            band,
            axis.span(band.start(), band.end(), column.top() + lane * LANE_HEIGHT, HEIGHT));
      }
    }
    return column.below(lanes * LANE_HEIGHT + 4);
  }

  private static void addBands(Stage stage, long now, List<Band> bands) {
    Long openSince = null;
    for (Event.OfStage event : stage.history()) {
      if (event instanceof Event.StageStarted && openSince == null) {
        openSince = event.time();
      } else if (event instanceof Event.StageEnded ended && openSince != null) {
        bands.add(new Band(stage, openSince, ended.time(), ended.outcome() == Outcome.FAILED));
        openSince = null;
      }
    }
    if (openSince != null) {
      bands.add(new Band(stage, openSince, now, false));
    }
  }

  private static void drawBand(Sheet sheet, Band band, Rectangle2D box) {
    if (box.getWidth() < 2) {
      return;
    }
    String id = String.valueOf(band.stage().id());
    sheet.panel(box, 4, Role.SURFACE, band.failed() ? Pen.solid(Role.DANGER, 1) : Pen.BORDER);
    List<String> names = List.of("Stage " + id + (band.failed() ? " failed" : ""), "S" + id, id);
    sheet.label(names, box, TextStyle.SMALL_BOLD, band.failed() ? Role.DANGER : Role.TEXT);
    sheet.hit(
        box,
        new Target.OfStage(band.stage().id()),
        () -> "Stage " + id + " · " + StageFacts.progress(band.stage()));
  }
}
