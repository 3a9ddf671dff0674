package dev.kindling.visualizers.chart;

import dev.kindling.profile.event.Slot;
import dev.kindling.profile.event.Task;
import dev.kindling.visualizers.drawing.Column;
import dev.kindling.visualizers.drawing.Shapes;
import dev.kindling.visualizers.drawing.Sheet;
import dev.kindling.visualizers.style.Role;
import dev.kindling.visualizers.style.TextStyle;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** One track for each core, along a time axis, on which tasks are laid as bars. */
final class CoreTracks {
  private static final double TRACK_HEIGHT = 16;
  private static final double ROW_HEIGHT = 22;
  private static final double NARROWEST_BAR = 3;

  /** Executor "10" comes after executor "9". */
  private static final Comparator<Slot> SLOT_ORDER =
      Comparator.comparingInt((Slot slot) -> slot.executor().length())
          .thenComparing(Slot::executor)
          .thenComparingInt(Slot::core);

  private final Map<Slot, List<Attempt>> tracks = new TreeMap<>(SLOT_ORDER);
  private long start;
  private long end;

  /** Makes tracks that span at least this time, and grow to hold their tasks. */
  CoreTracks(long start, long end) {
    this.start = start;
    this.end = Math.max(start + 1, end);
  }

  /** Gives a core a track, even if it stays idle. */
  void add(Slot core) {
    tracks.putIfAbsent(core, new ArrayList<>());
  }

  void add(Attempt attempt) {
    Task task = attempt.task();
    tracks.computeIfAbsent(task.slot(), _ -> new ArrayList<>()).add(attempt);
    start = Math.min(start, task.start());
    end = Math.max(end, task.end());
  }

  boolean isEmpty() {
    return tracks.isEmpty();
  }

  /** The axis in what the tracks' names leave of a column. */
  TimeAxis axisIn(Column column) {
    double widest =
        tracks.keySet().stream()
            .mapToDouble(slot -> TextStyle.SMALL.width(name(slot)))
            .max()
            .orElse(0);
    double indent = Math.ceil(Math.min(widest, column.width() / 3)) + 14;
    return new TimeAxis(
        start, end, new Column(column.x() + indent, column.top(), column.width() - indent));
  }

  /** The room that each executor's tracks take, if they are drawn in this column. */
  Map<String, Rectangle2D> executorsIn(Column column) {
    Map<String, Rectangle2D> areas = new HashMap<>();
    Column row = axisIn(column).column().below((TRACK_HEIGHT - ROW_HEIGHT) / 2);
    for (Slot core : tracks.keySet()) {
      areas.merge(core.executor(), row.box(ROW_HEIGHT), Rectangle2D::createUnion);
      row = row.below(ROW_HEIGHT);
    }
    return areas;
  }

  /** Draws the tracks, has each bar filled, and returns the room below the last track. */
  Column draw(Sheet sheet, Column column, Consumer<TaskBar> fill) {
    TimeAxis axis = axisIn(column);
    Column row = axis.column();
    for (Map.Entry<Slot, List<Attempt>> track : tracks.entrySet()) {
      String name = TextStyle.SMALL.elide(name(track.getKey()), row.x() - column.x() - 14);
      sheet.text(name, column.x(), row.top() + 12, TextStyle.SMALL, Role.MUTED);
      sheet.fill(Shapes.rounded(row.box(TRACK_HEIGHT), 2), Role.GRID.withOpacity(0.45));
      List<TaskBar> bars = barsOf(track.getValue(), axis, row);
      bars.forEach(fill);
      bars.forEach(bar -> bar.finish(sheet));
      row = row.below(ROW_HEIGHT);
    }
    return column.from(row.top());
  }

  /** Tasks too short to tell apart share a bar, so that marks are bounded by the width. */
  private static List<TaskBar> barsOf(List<Attempt> attempts, TimeAxis axis, Column row) {
    attempts.sort(Comparator.comparingLong(attempt -> attempt.task().start()));
    List<TaskBar> bars = new ArrayList<>();
    int first = 0;
    for (int next = 1; next <= attempts.size(); next++) {
      if (next == attempts.size() || !sharesBar(axis, attempts.get(first), attempts.get(next))) {
        long taken = next == attempts.size() ? axis.end() : attempts.get(next).task().start();
        bars.add(bar(attempts.subList(first, next), taken, axis, row));
        first = next;
      }
    }
    return bars;
  }

  private static boolean sharesBar(TimeAxis axis, Attempt first, Attempt next) {
    return first.looksLike(next)
        && axis.x(next.task().end()) - axis.x(first.task().start()) < NARROWEST_BAR;
  }

  /** A bar ends no later than its core is taken again, which on Spark is a little before. */
  private static TaskBar bar(List<Attempt> attempts, long taken, TimeAxis axis, Column row) {
    // On whole pixels, since smoothed edges would show as stripes between slivers.
    double left = Math.min(Math.rint(axis.x(attempts.getFirst().task().start())), row.right() - 1);
    double width =
        Math.max(1, Math.rint(axis.x(Math.min(taken, attempts.getLast().task().end()))) - left);
    boolean roomy = width > 2 * NARROWEST_BAR;
    return new TaskBar(
        attempts, Shapes.box(left, row.top(), roomy ? width - 1 : width, TRACK_HEIGHT));
  }

  private static String name(Slot slot) {
    return "exec " + slot.executor() + " · " + slot.core();
  }
}
