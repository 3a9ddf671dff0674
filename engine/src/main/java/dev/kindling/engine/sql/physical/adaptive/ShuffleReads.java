package dev.kindling.engine.sql.physical.adaptive;

import dev.kindling.engine.sql.exchange.BatchShuffle;
import dev.kindling.engine.sql.physical.JoinExec;
import dev.kindling.engine.sql.physical.JoinStrategy;
import dev.kindling.engine.sql.physical.Need;
import dev.kindling.engine.sql.physical.PhysicalPlan;
import dev.kindling.engine.sql.physical.QueryStage;
import dev.kindling.engine.sql.physical.ShuffleExec;
import dev.kindling.engine.sql.physical.ShuffleReadExec;
import dev.kindling.engine.sql.physical.SortExec;
import dev.kindling.engine.sql.physical.planner.Requirements;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.settings.SqlSettings;
import dev.kindling.engine.storage.ShuffleRange;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides how a stage that is about to run reads the shuffles below it. */
record ShuffleReads(SqlSettings settings, int parallelism) {
  /**
   * It tries each change in turn, and keeps those after which all operators have what they need.
   */
  PhysicalPlan tune(PhysicalPlan stage) {
    if (stage.nodes().stream().allMatch(node -> QueryStage.writtenBy(node) == null)) {
      return stage;
    }
    PhysicalPlan plan = stage;
    for (PhysicalPlan node : stage.nodes()) {
      plan = ifValid(plan, node, splitSkew(node));
    }
    plan = merge(plan);
    return settings.get(SqlSettings.LOCAL_READ) ? readLocally(plan) : plan;
  }

  private PhysicalPlan ifValid(PhysicalPlan plan, PhysicalPlan old, PhysicalPlan changed) {
    if (changed.equals(old)) {
      return plan;
    }
    PhysicalPlan candidate = plan.transformUp(node -> node.equals(old) ? changed : node);
    return BroadcastSwitch.shufflesIn(Requirements.under(settings).ensure(candidate)) == 0
        ? candidate
        : plan;
  }

  private PhysicalPlan splitSkew(PhysicalPlan node) {
    long advisory = settings.get(SqlSettings.ADVISORY_PARTITION_SIZE);
    if (node.operator() instanceof JoinExec join
        && join.strategy().shuffles()
        && settings.get(SqlSettings.SKEW_JOIN)) {
      List<PhysicalPlan> sides =
          Trees.mapped(
              node.inputs(), side -> side.operator() instanceof SortExec ? side.input() : side);
      return sides.stream().allMatch(ShuffleReads::isRequiredShuffle)
          ? splitJoin(node, join, new ReadGroup(sides))
          : node;
    }
    QueryStage.Written written = QueryStage.writtenBy(node);
    if (written == null || !written.exchange().cause().isRebalance()) {
      return node;
    }
    var group = new ReadGroup(List.of(node));
    group.split(0, advisory, advisory);
    return group.splitCount() == 0
        ? node
        : reading(node, group.reads(packingFor(group, group.bytes())));
  }

  private PhysicalPlan splitJoin(PhysicalPlan node, JoinExec join, ReadGroup group) {
    for (int side = 0; side < 2; side++) {
      // The other side is repeated for each piece, just as if it were broadcast.
      if (JoinStrategy.canBroadcast(join.spec().type(), side == 1)) {
        long[] sizes = Arrays.stream(group.written().get(side).sizes()).sorted().toArray();
        long median = Math.max(1, (sizes[sizes.length / 2] + sizes[(sizes.length - 1) / 2]) / 2);
        long above =
            Math.max(
                settings.get(SqlSettings.SKEW_THRESHOLD),
                (long) ((double) median * settings.get(SqlSettings.SKEW_FACTOR)));
        long usual = (long) Arrays.stream(sizes).filter(size -> size <= above).average().orElse(0);
        group.split(
            side, above, Math.max(usual, settings.get(SqlSettings.ADVISORY_PARTITION_SIZE)));
      }
    }
    if (group.splitCount() == 0) {
      return node;
    }
    PhysicalPlan split = reading(node, group.reads(packingFor(group, group.bytes())));
    return PhysicalPlan.of(join.withSplitPartitions(), split.inputs())
        .noting(
            "Skewed partitions are split, so that several tasks share each. There are "
                + group.splitCount()
                + ".");
  }

  private PhysicalPlan merge(PhysicalPlan plan) {
    List<ReadGroup> groups = groupsIn(plan);
    long total = groups.stream().mapToLong(ReadGroup::bytes).sum();
    Map<PhysicalPlan, PhysicalPlan> reads = new HashMap<>();
    groups.forEach(group -> reads.putAll(group.reads(packingFor(group, total))));
    return reading(plan, reads);
  }

  /** The groups of a stage share the cores by their sizes. */
  private @Nullable Packing packingFor(ReadGroup group, long bytesOfAllGroups) {
    if (!settings.get(SqlSettings.MERGE_PARTITIONS)) {
      return null;
    }
    long share =
        Math.round(
            (double) parallelism * (double) group.bytes() / (double) Math.max(1, bytesOfAllGroups));
    long tasks = settings.get(SqlSettings.PARALLELISM_FIRST) ? Math.max(1, share) : 1;
    long least = settings.get(SqlSettings.MIN_PARTITION_SIZE);
    long target =
        Math.min(
            Math.ceilDiv(group.bytes(), tasks), settings.get(SqlSettings.ADVISORY_PARTITION_SIZE));
    return new Packing(Math.max(target, least), least);
  }

  private static List<ReadGroup> groupsIn(PhysicalPlan node) {
    if (node.operator() instanceof ShuffleReadExec) {
      return List.of();
    }
    if (!node.isStage()
        && (node.inputs().size() < 2 || node.operator().need(0).kind() != Need.Kind.ALIGNED)) {
      return node.inputs().stream().flatMap(input -> groupsIn(input).stream()).toList();
    }
    List<PhysicalPlan> sources =
        node.nodes().stream()
            .filter(
                below ->
                    below.isStage()
                        ? QueryStage.writtenBy(below) != null
                        : below.inputs().isEmpty())
            .toList();
    if (!sources.stream().allMatch(ShuffleReads::mayMerge)
        || node.nodes().stream().anyMatch(below -> below.operator() instanceof ShuffleReadExec)) {
      return List.of();
    }
    var group = new ReadGroup(sources);
    return group.isInStep() ? List.of(group) : List.of();
  }

  private static boolean mayMerge(PhysicalPlan source) {
    QueryStage.Written written = QueryStage.writtenBy(source);
    return written != null && written.exchange().cause() != ShuffleExec.Cause.REPARTITION_BY_NUM;
  }

  /** A shuffle that a join no longer needs is read as it was written, by map task. */
  private PhysicalPlan readLocally(PhysicalPlan stage) {
    PhysicalPlan plan = stage;
    for (PhysicalPlan node : stage.nodes()) {
      if (node.operator() instanceof JoinExec join
          && join.strategy() == JoinStrategy.BROADCAST_HASH) {
        PhysicalPlan probes = node.inputs().get(join.spec().buildLeft() ? 1 : 0);
        plan = ifValid(plan, probes, localRead(probes));
      }
    }
    return plan;
  }

  private static PhysicalPlan localRead(PhysicalPlan probes) {
    ShuffleReadExec merged = probes.operator() instanceof ShuffleReadExec read ? read : null;
    PhysicalPlan stage = merged == null ? probes : probes.input();
    if (!isRequiredShuffle(stage)) {
      return probes;
    }
    BatchShuffle shuffle = Objects.requireNonNull(QueryStage.writtenBy(stage)).shuffle();
    List<ShuffleRange> ranges =
        shuffle.byMapper(merged == null ? shuffle.reducers() : merged.ranges().size());
    return PhysicalPlan.of(new ShuffleReadExec(ShuffleReadExec.Kind.LOCAL, ranges), stage)
        .noting(
            "The join no longer needs these rows by key, so they are read as the map tasks wrote"
                + " them.");
  }

  private static boolean isRequiredShuffle(PhysicalPlan node) {
    QueryStage.Written written = QueryStage.writtenBy(node);
    return written != null && written.exchange().isRequired() && written.sizes().length > 1;
  }

  private static PhysicalPlan reading(PhysicalPlan plan, Map<PhysicalPlan, PhysicalPlan> reads) {
    return plan.transformUp(node -> reads.getOrDefault(node, node));
  }
}
