package dev.kindling.visualizers.records;

import dev.kindling.profile.trail.Trail.Link;
import dev.kindling.profile.trail.Trail.Origin;
import dev.kindling.profile.trail.Trail.Part;
import dev.kindling.profile.trail.Trail.Step;
import dev.kindling.visualizers.drawing.Column;
import dev.kindling.visualizers.drawing.Pen;
import dev.kindling.visualizers.drawing.Shapes;
import dev.kindling.visualizers.drawing.Sheet;
import dev.kindling.visualizers.drawing.Target;
import dev.kindling.visualizers.picture.TrailPicture;
import dev.kindling.visualizers.style.Ink;
import dev.kindling.visualizers.style.Role;
import dev.kindling.visualizers.style.TextStyle;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Draws a record's way from the top down: each operator's name, and its partitions beside it. */
public final class TrailDiagram {
  private static final double LABEL_WIDTH = 152;
  private static final double WIDEST_BOX = 300;
  private static final double GAP = 10;
  private static final double ROW_GAP = 30;

  /** Arrows into neighbouring boxes turn at different heights, so that they can be told apart. */
  private static final double[] TURNS = {14, 19, 24};

  private final Sheet sheet;
  private final List<Step> steps;
  private final TrailGrid grid;
  private final Map<Origin, TrailBox> boxes = new LinkedHashMap<>();

  /** The room for a lane's labels, and for each of its boxes from the left. */
  private record Lane(Column labels, List<Column> slots) {}

  private TrailDiagram(Sheet sheet, List<Step> steps) {
    this.sheet = sheet;
    this.steps = steps;
    grid = new TrailGrid(steps);
  }

  /** Draws the picture and returns the room below. */
  public static Column draw(Sheet sheet, Column column, TrailPicture picture) {
    Column rest = sheet.paragraph(picture.headline(), column, TextStyle.BODY_BOLD, Role.TEXT);
    return new TrailDiagram(sheet, picture.trail().steps()).drawRows(rest.below(8));
  }

  private Column drawRows(Column column) {
    List<Lane> lanes = lanesIn(column);
    double top = column.top();
    for (int row = 0; row < grid.rowCount(); row++) {
      double bottom = top;
      for (int step : grid.row(row)) {
        bottom = Math.max(bottom, place(step, lanes.get(grid.laneOf(step)), top));
      }
      top = bottom + ROW_GAP;
    }
    boxes.forEach((at, box) -> drawArrowsTo(box, steps.get(at.step())));
    boxes.forEach(this::drawBox);
    return column.from(top - ROW_GAP);
  }

  /** Slots are as wide as their records need, and shrink together if the column is narrower. */
  private List<Lane> lanesIn(Column column) {
    List<double[]> wanted =
        IntStream.range(0, grid.laneCount()).mapToObj(this::extraWidthsIn).toList();
    int slots = wanted.stream().mapToInt(extras -> extras.length).sum();
    double spare =
        column.width() - wanted.size() * LABEL_WIDTH - slots * (TrailBox.NARROWEST + GAP);
    double share =
        Math.clamp(
            spare / Math.max(1, wanted.stream().flatMapToDouble(Arrays::stream).sum()), 0, 1);
    List<Lane> lanes = new ArrayList<>();
    double x = column.x();
    for (double[] extras : wanted) {
      var lane = new Lane(new Column(x, 0, LABEL_WIDTH - GAP), new ArrayList<>());
      x += LABEL_WIDTH;
      for (double extra : extras) {
        lane.slots().add(new Column(x, 0, TrailBox.NARROWEST + share * extra));
        x = lane.slots().getLast().right() + GAP;
      }
      lanes.add(lane);
    }
    return lanes;
  }

  /** How much more than the least each slot of a lane could use. */
  private double[] extraWidthsIn(int lane) {
    double[] extras = {};
    for (int step = 0; step < steps.size(); step++) {
      List<Part> parts = grid.laneOf(step) == lane ? steps.get(step).parts() : List.of();
      extras = Arrays.copyOf(extras, Math.max(extras.length, parts.size()));
      for (int slot = 0; slot < parts.size(); slot++) {
        double width = Math.min(TrailBox.widthOf(parts.get(slot)), WIDEST_BOX);
        extras[slot] = Math.max(extras[slot], width - TrailBox.NARROWEST);
      }
    }
    return extras;
  }

  /** Writes a step's label and lays out its boxes. Returns where they end. */
  private double place(int place, Lane lane, double top) {
    Step step = steps.get(place);
    double bottom = drawLabel(step, lane.labels().from(top)).top();
    for (int slot = 0; slot < step.parts().size(); slot++) {
      var box = TrailBox.in(lane.slots().get(slot).from(top), step.parts().get(slot));
      boxes.put(new Origin(place, box.part().partition()), box);
      bottom = Math.max(bottom, box.bounds().getMaxY());
    }
    return bottom;
  }

  private Column drawLabel(Step step, Column column) {
    Column rest = sheet.paragraph(step.operator(), column, TextStyle.CODE, Role.TEXT);
    rest = note(step.site() == null ? "" : step.site().describe(), rest, Role.MUTED);
    rest = note(step.shuffled().isEmpty() ? "" : "through a shuffle", rest, Role.SHUFFLE);
    rest =
        note(
            TrailPicture.remark(step),
            rest,
            step.link() == Link.PARTITION ? Role.DANGER : Role.MUTED);
    rest = note(TrailPicture.unnamed(step), rest, Role.MUTED);
    sheet.hit(column.box(rest.top() - column.top()), Target.NONE, step::operator);
    return rest;
  }

  private Column note(String text, Column column, Ink ink) {
    return text.isEmpty() ? column : sheet.paragraph(text, column, TextStyle.TINY, ink);
  }

  private void drawArrowsTo(TrailBox box, Step step) {
    Rectangle2D to = box.bounds();
    for (Origin origin : box.part().from()) {
      TrailBox source = boxes.get(origin);
      if (source != null) {
        Ink ink = step.shuffled().contains(origin.step()) ? Role.SHUFFLE : Role.MUTED;
        var pen = new Pen(ink, 1.25, step.link() == Link.PARTITION);
        double fromX = source.bounds().getX() + TrailBox.NARROWEST / 2;
        double toX = to.getX() + TrailBox.NARROWEST / 2;
        double turn = to.getY() - TURNS[step.parts().indexOf(box.part()) % TURNS.length];
        var start = Shapes.point(fromX, source.bounds().getMaxY());
        var end = Shapes.point(toX, to.getY());
        sheet.arrow(
            fromX == toX
                ? List.of(start, end)
                : List.of(start, Shapes.point(fromX, turn), Shapes.point(toX, turn), end),
            pen);
      }
    }
  }

  private void drawBox(Origin at, TrailBox box) {
    boolean followed = at.step() == steps.size() - 1;
    box.draw(
        sheet, steps.get(at.step()).operator(), followed ? Pen.solid(Role.ACCENT, 2) : Pen.BORDER);
  }
}
