package dev.kindling.visualizers.chart;

import dev.kindling.profile.event.Slot;
import dev.kindling.profile.event.Task;
import dev.kindling.visualizers.drawing.Column;
import dev.kindling.visualizers.drawing.Shapes;
import dev.kindling.visualizers.drawing.Sheet;
import dev.kindling.visualizers.drawing.Target;
import dev.kindling.visualizers.facts.Formats;
import dev.kindling.visualizers.style.Ink;
import dev.kindling.visualizers.style.Role;
import dev.kindling.visualizers.style.TextStyle;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Tasks as bars along a time axis, with one track for each core that ran any. */
final class CoreTracks {
  private static final double TRACK_HEIGHT = 16;
  private static final double ROW_HEIGHT = 22;
  private static final double NARROWEST_BAR = 3;

  /** Executor "10" comes after executor "9". */
  private static final Comparator<Slot> SLOT_ORDER =
      Comparator.comparingInt((Slot slot) -> slot.executor().length())
          .thenComparing(Slot::executor)
          .thenComparingInt(Slot::core);

  private final Map<Slot, List<Bar>> tracks = new TreeMap<>(SLOT_ORDER);
  private long start;
  private long end;

  private record Bar(int stageId, Task task, Ink ink) {}

  /** Makes tracks that span at least this time, and grow to hold their tasks. */
  CoreTracks(long start, long end) {
    this.start = start;
    this.end = Math.max(start + 1, end);
  }

  /** Adds a task, in this ink if it succeeded. */
  void add(int stageId, Task task, Ink ink) {
    Ink shown =
        switch (task.outcome()) {
          case SUCCEEDED -> ink;
          case FAILED -> Role.DANGER;
          case CANCELLED -> Role.BORDER;
        };
    tracks.computeIfAbsent(task.slot(), _ -> new ArrayList<>()).add(new Bar(stageId, task, shown));
    start = Math.min(start, task.start());
    end = Math.max(end, task.end());
  }

  /** Draws the tracks and returns the room below. */
  Column draw(Sheet sheet, Column column) {
    if (tracks.isEmpty()) {
      return sheet.paragraph("No task has finished.", column, TextStyle.SMALL, Role.MUTED);
    }
    double widest =
        tracks.keySet().stream()
            .mapToDouble(slot -> TextStyle.SMALL.width(name(slot)))
            .max()
            .orElse(0);
    double labels = Math.ceil(Math.min(widest, column.width() / 3));
    var row = new Column(column.x() + labels + 14, column.top(), column.width() - labels - 14);
    for (Map.Entry<Slot, List<Bar>> track : tracks.entrySet()) {
      String name = TextStyle.SMALL.elide(name(track.getKey()), labels);
      sheet.text(name, column.x(), row.top() + 12, TextStyle.SMALL, Role.MUTED);
      sheet.fill(Shapes.rounded(row.box(TRACK_HEIGHT), 2), Role.SURFACE);
      drawTrack(sheet, row, track.getValue());
      row = row.below(ROW_HEIGHT);
    }
    drawAxis(sheet, row);
    return column.from(row.top() + 16);
  }

  private void drawAxis(Sheet sheet, Column row) {
    double baseline = row.top() + 11;
    sheet.text("0", row.x(), baseline, TextStyle.SMALL, Role.MUTED);
    int parts = row.width() > 400 ? 4 : 1;
    for (int part = 1; part < parts; part++) {
      String time = Formats.duration((end - start) * part / parts);
      double x = row.x() + row.width() * part / parts;
      sheet.centredText(time, x, baseline, TextStyle.SMALL, Role.MUTED);
    }
    sheet.rightText(
        Formats.duration(end - start), row.right(), baseline, TextStyle.SMALL, Role.MUTED);
  }

  /** Tasks too short to tell apart share a bar, so that marks are bounded by the width. */
  private void drawTrack(Sheet sheet, Column row, List<Bar> bars) {
    bars.sort(Comparator.comparingLong(bar -> bar.task().start()));
    int first = 0;
    for (int next = 1; next <= bars.size(); next++) {
      if (next == bars.size() || !sharesBar(row, bars.get(first), bars.get(next))) {
        drawBar(sheet, row, bars.subList(first, next));
        first = next;
      }
    }
  }

  private boolean sharesBar(Column row, Bar first, Bar next) {
    return first.stageId() == next.stageId()
        && first.ink().equals(next.ink())
        && x(row, next.task().end()) - x(row, first.task().start()) < NARROWEST_BAR;
  }

  private void drawBar(Sheet sheet, Column row, List<Bar> bars) {
    Bar first = bars.getFirst();
    // On whole pixels, since smoothed edges would show as stripes between slivers.
    double left = Math.min(Math.rint(x(row, first.task().start())), row.right() - 1);
    double width = Math.max(1, Math.rint(x(row, bars.getLast().task().end())) - left);
    boolean roomy = width > 2 * NARROWEST_BAR;
    Rectangle2D box = Shapes.box(left, row.top(), roomy ? width - 1 : width, TRACK_HEIGHT);
    sheet.fill(roomy ? Shapes.rounded(box, 2) : box, first.ink());
    int others = bars.size() - 1;
    int partition = first.task().partition();
    Target target =
        partition == Task.UNKNOWN_PARTITION
            ? new Target.OfStage(first.stageId())
            : Target.OfPartition.in(first.stageId(), partition);
    sheet.hit(box, target, () -> details(first, others));
  }

  private double x(Column row, long time) {
    return row.x() + row.width() * (time - start) / (end - start);
  }

  private static String name(Slot slot) {
    return "exec " + slot.executor() + " · " + slot.core();
  }

  private static String details(Bar bar, int others) {
    Task task = bar.task();
    var lines = new StringJoiner("\n");
    boolean known = task.partition() != Task.UNKNOWN_PARTITION;
    lines.add("Stage " + bar.stageId() + (known ? " · partition " + task.partition() : ""));
    lines.add(
        Formats.duration(task.duration())
            + " on executor "
            + task.slot().executor()
            + ", core "
            + task.slot().core());
    lines.add(
        switch (task.outcome()) {
          case SUCCEEDED -> Formats.read(task.read());
          case FAILED -> "Failed";
          case CANCELLED -> "Cancelled";
        });
    if (task.failure() != null) {
      lines.add(Formats.printable(task.failure()));
    }
    if (others > 0) {
      lines.add("This bar holds " + Formats.count(others, "more task"));
    }
    return lines.toString();
  }
}
