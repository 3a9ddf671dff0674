package dev.kindling.engine.sql.physical.adaptive;

import dev.kindling.engine.data.Text;
import dev.kindling.engine.sql.physical.AggregateExec;
import dev.kindling.engine.sql.physical.FilterExec;
import dev.kindling.engine.sql.physical.JoinExec;
import dev.kindling.engine.sql.physical.JoinStrategy;
import dev.kindling.engine.sql.physical.PhysicalPlan;
import dev.kindling.engine.sql.physical.ProjectExec;
import dev.kindling.engine.sql.physical.QueryStage;
import dev.kindling.engine.sql.physical.ShuffleExec;
import dev.kindling.engine.sql.physical.SortExec;
import dev.kindling.engine.sql.physical.WindowExec;
import dev.kindling.engine.sql.physical.planner.Requirements;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.settings.SqlSettings;
import dev.kindling.engine.sql.vector.WireSize;
import java.util.Arrays;
import java.util.List;

/** Turns a shuffled join into a broadcast one, once a side has turned out to be small. */
record BroadcastSwitch(SqlSettings settings) {
  /** It leaves the plan as it is, if the change would cost a shuffle elsewhere. */
  PhysicalPlan apply(PhysicalPlan plan) {
    PhysicalPlan switched = plan.transformUp(this::reconsider);
    if (switched.equals(plan)) {
      return plan;
    }
    PhysicalPlan complete = Requirements.under(settings).ensure(switched);
    return shufflesIn(complete) <= shufflesIn(plan) ? complete : plan;
  }

  static long shufflesIn(PhysicalPlan plan) {
    return plan.nodes().stream().filter(node -> node.operator() instanceof ShuffleExec).count();
  }

  private PhysicalPlan reconsider(PhysicalPlan node) {
    if (!(node.operator() instanceof JoinExec join
        && join.strategy().shuffles()
        && !join.hinted())) {
      return node;
    }
    List<PhysicalPlan> sides = Trees.mapped(node.inputs(), BroadcastSwitch::withoutPreparation);
    long threshold =
        settings.get(
            settings.isSet(SqlSettings.ADAPTIVE_BROADCAST_THRESHOLD)
                ? SqlSettings.ADAPTIVE_BROADCAST_THRESHOLD
                : SqlSettings.BROADCAST_THRESHOLD);
    long leftBytes =
        JoinStrategy.canBroadcast(join.spec().type(), true)
            ? bytesOf(sides.getFirst())
            : Long.MAX_VALUE;
    long rightBytes =
        JoinStrategy.canBroadcast(join.spec().type(), false)
            ? bytesOf(sides.getLast())
            : Long.MAX_VALUE;
    long bytes = Math.min(leftBytes, rightBytes);
    if (bytes > threshold || bytes == Long.MAX_VALUE) {
      return node;
    }
    boolean left = leftBytes < rightBytes;
    String reason =
        "The %s side turned out to have about %s, within the broadcast threshold of %s."
            .formatted(left ? "left" : "right", Text.bytes(bytes), Text.bytes(threshold));
    var broadcast =
        new JoinExec(
            JoinStrategy.BROADCAST_HASH,
            join.spec().building(left),
            join.columns(),
            reason,
            false,
            false);
    return PhysicalPlan.of(broadcast, sides)
        .noting("Was a " + join.name() + " until the sizes of its sides were known.");
  }

  /** A side without the sort and the shuffle that were for the join, unless that has run. */
  private static PhysicalPlan withoutPreparation(PhysicalPlan side) {
    PhysicalPlan unsorted =
        side.operator() instanceof SortExec sort && !sort.global() ? side.input() : side;
    return unsorted.operator() instanceof ShuffleExec shuffle && shuffle.isRequired()
        ? unsorted.input()
        : unsorted;
  }

  /** Uncompressed, or the greatest long if it is unknown or not to be broadcast. */
  private long bytesOf(PhysicalPlan side) {
    QueryStage.Written written = QueryStage.writtenBy(side);
    return written != null && isSparse(written) ? Long.MAX_VALUE : measured(side);
  }

  private static long measured(PhysicalPlan side) {
    QueryStage.Written written = QueryStage.writtenBy(side);
    if (written != null) {
      return written.bytes() * WireSize.COMPRESSION;
    }
    return switch (side.operator()) {
      case ProjectExec _, FilterExec _, AggregateExec _, SortExec _, WindowExec _ ->
          measured(side.input());
      default -> Long.MAX_VALUE;
    };
  }

  /** Most tasks of a shuffled join would then end at once, which beats a broadcast. */
  private boolean isSparse(QueryStage.Written written) {
    long filled = Arrays.stream(written.sizes()).filter(size -> size > 0).count();
    return filled > 0
        && (double) filled / written.sizes().length < settings.get(SqlSettings.NON_EMPTY_RATIO);
  }
}
