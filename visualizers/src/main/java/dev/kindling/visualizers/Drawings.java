package dev.kindling.visualizers;

import dev.kindling.profile.event.ShuffleInput;
import dev.kindling.profile.event.StagePlan;
import dev.kindling.profile.model.ClusterState;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.Stage;
import dev.kindling.profile.plan.QueryPlans;
import dev.kindling.profile.replay.Replay;
import dev.kindling.visualizers.chart.ShuffleGrids;
import dev.kindling.visualizers.chart.StageReport;
import dev.kindling.visualizers.chart.Timeline;
import dev.kindling.visualizers.cluster.ClusterDiagram;
import dev.kindling.visualizers.dag.Dag;
import dev.kindling.visualizers.drawing.Column;
import dev.kindling.visualizers.drawing.Drawing;
import dev.kindling.visualizers.drawing.Sheet;
import dev.kindling.visualizers.drawing.Target;
import dev.kindling.visualizers.experiment.ComparisonSheet;
import dev.kindling.visualizers.experiment.HotSpotList;
import dev.kindling.visualizers.facts.StageSkew;
import dev.kindling.visualizers.forecast.NodeDiagram;
import dev.kindling.visualizers.forecast.ProjectionTable;
import dev.kindling.visualizers.forecast.WhatIfChart;
import dev.kindling.visualizers.picture.ChartPicture;
import dev.kindling.visualizers.picture.ComparisonPicture;
import dev.kindling.visualizers.picture.HotSpotsPicture;
import dev.kindling.visualizers.picture.JobsPicture;
import dev.kindling.visualizers.picture.LineagePicture;
import dev.kindling.visualizers.picture.NotePicture;
import dev.kindling.visualizers.picture.PartitionsPicture;
import dev.kindling.visualizers.picture.Picture;
import dev.kindling.visualizers.picture.PlanMoment;
import dev.kindling.visualizers.picture.PlanPicture;
import dev.kindling.visualizers.picture.ProjectionPicture;
import dev.kindling.visualizers.picture.RepartitionPicture;
import dev.kindling.visualizers.picture.SizingPicture;
import dev.kindling.visualizers.picture.TablePicture;
import dev.kindling.visualizers.picture.TrailPicture;
import dev.kindling.visualizers.picture.WhatIfPicture;
import dev.kindling.visualizers.plot.ChartSheet;
import dev.kindling.visualizers.records.PartitionContents;
import dev.kindling.visualizers.records.RepartitionCards;
import dev.kindling.visualizers.records.TrailDiagram;
import dev.kindling.visualizers.sql.NoteCard;
import dev.kindling.visualizers.sql.PlanDiagram;
import dev.kindling.visualizers.sql.TableGrid;
import dev.kindling.visualizers.style.Role;
import dev.kindling.visualizers.style.TextStyle;
import dev.kindling.visualizers.style.Theme;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiFunction;

/**
 * Lays pictures out for a theme and a width. Any thread may call it; a window should not do so on
 * its UI thread. A width below {@link #MIN_WIDTH} counts as that.
 */
public final class Drawings {
  /** The narrowest that a drawing is made. */
  public static final double MIN_WIDTH = 260;

  private Drawings() {}

  /** A stored picture, at rest and with nothing selected. */
  public static Drawing of(Picture picture, Theme theme, double width) {
    return draw(theme, width, (sheet, room) -> drawAtRest(sheet, room, picture));
  }

  private static Column drawAtRest(Sheet sheet, Column room, Picture picture) {
    return switch (picture) {
      case JobsPicture jobs -> Dag.draw(sheet, room, jobs);
      case LineagePicture lineage -> Dag.draw(sheet, room, lineage, Target.NONE);
      case PartitionsPicture partitions -> PartitionContents.draw(sheet, room, partitions);
      case TrailPicture trail -> TrailDiagram.draw(sheet, room, trail);
      case RepartitionPicture moves -> RepartitionCards.draw(sheet, room, moves, 1);
      case PlanPicture plan -> PlanDiagram.draw(sheet, room, plan, PlanMoment.last(plan.plans()));
      case NotePicture note -> NoteCard.draw(sheet, room, note);
      case TablePicture table -> TableGrid.draw(sheet, room, table);
      case ChartPicture chart -> ChartSheet.draw(sheet, room, chart);
      case WhatIfPicture replays -> WhatIfChart.draw(sheet, room, replays);
      case ProjectionPicture projection -> ProjectionTable.draw(sheet, room, projection);
      case SizingPicture sizing -> NodeDiagram.draw(sheet, room, sizing);
      case ComparisonPicture comparison -> ComparisonSheet.draw(sheet, room, comparison);
      case HotSpotsPicture spots -> HotSpotList.draw(sheet, room, spots);
    };
  }

  /** A Dataset's schema, and its plan at one point on its way. */
  public static Drawing plan(PlanPicture picture, PlanMoment moment, Theme theme, double width) {
    return draw(theme, width, (sheet, room) -> PlanDiagram.draw(sheet, room, picture, moment));
  }

  /** A query's plan at one point on its way. */
  public static Drawing plan(QueryPlans plans, PlanMoment moment, Theme theme, double width) {
    return draw(theme, width, (sheet, room) -> PlanDiagram.draw(sheet, room, plans, moment));
  }

  /** A job's stages as far as they have run. Nothing moves as the counts fill in. */
  public static Drawing dag(Job job, Theme theme, double width, Target selection) {
    return draw(theme, width, (sheet, room) -> Dag.draw(sheet, room, job, selection));
  }

  /** An RDD's planned stages. */
  public static Drawing lineage(
      LineagePicture lineage, Theme theme, double width, Target selection) {
    return draw(theme, width, (sheet, room) -> Dag.draw(sheet, room, lineage, selection));
  }

  /** A stage in a narrow column: records, heaviest keys, tasks by core, and a note on any skew. */
  public static Drawing inspector(Job job, Stage stage, Theme theme, double width) {
    var skew = new StageSkew(job, stage);
    return draw(theme, width, (sheet, room) -> StageReport.drawInspector(sheet, room, skew));
  }

  /** A stage in a wide column: records, bytes and task time, heaviest keys, and the note. */
  public static Drawing partitions(Job job, Stage stage, Theme theme, double width) {
    var skew = new StageSkew(job, stage);
    return draw(theme, width, (sheet, room) -> StageReport.drawPartitions(sheet, room, skew));
  }

  /** A whole job's tasks by core. */
  public static Drawing timeline(Job job, Theme theme, double width) {
    return draw(
        theme, width, (sheet, room) -> Timeline.draw(sheet, room, job, OptionalLong.empty()));
  }

  /** How many records each of a job's shuffles sent from which partition to which. */
  public static Drawing shuffles(Job job, Theme theme, double width, Target selection) {
    return draw(theme, width, (sheet, room) -> ShuffleGrids.draw(sheet, room, job, selection));
  }

  /** Words in the place of a picture. */
  public static Drawing remark(String text, Theme theme, double width) {
    return draw(
        theme, width, (sheet, room) -> sheet.paragraph(text, room, TextStyle.BODY, Role.MUTED));
  }

  /** The driver and the executors, with their cores, memory and cached blocks. */
  public static Drawing cluster(ClusterState cluster, Theme theme, double width) {
    return draw(theme, width, (sheet, room) -> ClusterDiagram.draw(sheet, room, cluster));
  }

  /**
   * A job's DAG, timeline and cluster just after one step of its replay.
   *
   * @param time from that step's time up to the next one's
   */
  public static Drawing replay(Replay replay, int step, long time, Theme theme, double width) {
    return draw(theme, width, (sheet, room) -> ReplayFrame.draw(sheet, room, replay, step, time));
  }

  /**
   * Repartition beside coalesce. Every frame of a replay has the same size.
   *
   * @param progress from 0, when no record has moved, to 1, when all have arrived
   */
  public static Drawing repartition(
      RepartitionPicture picture, Theme theme, double width, double progress) {
    double share = Math.clamp(progress, 0, 1);
    return draw(theme, width, (sheet, room) -> RepartitionCards.draw(sheet, room, picture, share));
  }

  /**
   * Loads the fonts, JFreeChart and ELK, so that the first real picture need not wait for them.
   *
   * @return what it drew, with which a toolkit can warm up in turn
   */
  public static List<Drawing> warmUp() {
    Job job = Rehearsal.job();
    StagePlan first = job.stages().getFirst().plan();
    StagePlan last = job.stages().getLast().plan();
    ShuffleInput shuffle = last.inputs().getFirst();
    var selfJoin = new StagePlan(last.id(), 1, last.operators(), List.of(shuffle, shuffle));
    return List.of(
        dag(job, Theme.LIGHT, 3 * MIN_WIDTH, Target.NONE),
        inspector(job, job.stages().getLast(), Theme.LIGHT, MIN_WIDTH),
        of(new LineagePicture(List.of(first, selfJoin)), Theme.LIGHT, MIN_WIDTH));
  }

  private static Drawing draw(Theme theme, double width, BiFunction<Sheet, Column, Column> artist) {
    var sheet = new Sheet(theme);
    var page = new Column(0, 0, Math.max(MIN_WIDTH, Math.floor(width)));
    return sheet.finish(artist.apply(sheet, page));
  }
}
