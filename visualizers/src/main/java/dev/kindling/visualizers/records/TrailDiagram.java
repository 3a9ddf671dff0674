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

/** Draws a record's way from the top down: each operator's name, and its partitions beside it. */
public final class TrailDiagram {
  private static final double LABEL_WIDTH = 140;
  private static final double WIDEST_BOX = 300;
  private static final double GAP = 10;
  private static final double ROW_GAP = 26;

  private final Sheet sheet;
  private final List<Step> steps;
  private final TrailGrid grid;
  private final Map<Origin, TrailBox> boxes = new LinkedHashMap<>();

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
    List<Column> lanes = lanesIn(column);
    double top = column.top();
    for (int row = 0; row < grid.rowCount(); row++) {
      double bottom = top;
      for (int step : grid.row(row)) {
        bottom = Math.max(bottom, place(step, lanes.get(grid.laneOf(step)).from(top)));
      }
      top = bottom + ROW_GAP;
    }
    boxes.forEach((at, box) -> drawArrowsTo(box, steps.get(at.step())));
    boxes.forEach(this::drawBox);
    return column.from(top - ROW_GAP);
  }

  /** Lanes are as wide as their records need, and shrink together if the column is narrower. */
  private List<Column> lanesIn(Column column) {
    double[] wanted = new double[grid.laneCount()];
    double[] least = new double[grid.laneCount()];
    for (int step = 0; step < steps.size(); step++) {
      List<Part> parts = steps.get(step).parts();
      int lane = grid.laneOf(step);
      wanted[lane] =
          Math.max(wanted[lane], parts.stream().mapToDouble(part -> wantedBy(part) + GAP).sum());
      least[lane] = Math.max(least[lane], parts.size() * (TrailBox.NARROWEST + GAP));
    }
    double spare = column.width() - wanted.length * LABEL_WIDTH - Arrays.stream(least).sum();
    double excess = Arrays.stream(wanted).sum() - Arrays.stream(least).sum();
    double share = Math.clamp(spare / Math.max(1, excess), 0, 1);
    List<Column> lanes = new ArrayList<>();
    for (int lane = 0; lane < wanted.length; lane++) {
      double x = lanes.isEmpty() ? column.x() : lanes.getLast().right();
      lanes.add(
          new Column(
              x, column.top(), LABEL_WIDTH + least[lane] + share * (wanted[lane] - least[lane])));
    }
    return lanes;
  }

  private static double wantedBy(Part part) {
    return Math.clamp(TrailBox.widthOf(part), TrailBox.NARROWEST, WIDEST_BOX);
  }

  /** Writes a step's label and lays out its boxes. Returns where they end. */
  private double place(int place, Column lane) {
    Step step = steps.get(place);
    double bottom = drawLabel(step, new Column(lane.x(), lane.top(), LABEL_WIDTH - GAP)).top();
    double spare = lane.width() - LABEL_WIDTH - step.parts().size() * (TrailBox.NARROWEST + GAP);
    double excess =
        step.parts().stream().mapToDouble(part -> wantedBy(part) - TrailBox.NARROWEST).sum();
    double share = Math.min(1, (spare + 0.01) / Math.max(1, excess));
    double x = lane.x() + LABEL_WIDTH;
    for (Part part : step.parts()) {
      double width = TrailBox.NARROWEST + share * (wantedBy(part) - TrailBox.NARROWEST);
      var box = TrailBox.in(new Column(x, lane.top(), width), part);
      boxes.put(new Origin(place, part.partition()), box);
      bottom = Math.max(bottom, box.bounds().getMaxY());
      x += width + GAP;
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
        double turn = to.getY() - ROW_GAP * 0.65;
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
