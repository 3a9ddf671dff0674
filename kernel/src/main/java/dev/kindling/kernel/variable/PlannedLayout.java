package dev.kindling.kernel.variable;

import dev.kindling.api.engine.Frame;
import dev.kindling.profile.plan.PlanNode;
import dev.kindling.profile.plan.PlanTree;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A Dataset's partitions, where its analyzed plan states them or is a plain scan. Adaptive
 * execution settles the rest only by running stages.
 */
record PlannedLayout(int partitions, String partitioner) {
  private static final Set<String> KEEP_PARTITIONS =
      Set.of("Project", "Filter", "SubqueryAlias", "View");
  private static final Set<String> SCANS = Set.of("Relation", "LocalRelation");
  private static final Pattern SUBQUERY = Pattern.compile("(?i)subquery|\\b(list|exists)#");
  private static final Pattern RANGE = Pattern.compile("Range .*splits=(?:Some\\()?(\\d{1,9})\\)*");
  private static final Pattern ROUND_ROBIN = Pattern.compile("Repartition (\\d{1,9}), true");
  private static final Pattern BY_KEYS =
      Pattern.compile("RepartitionByExpression \\[(.+)], (\\d{1,9})");

  static Optional<PlannedLayout> of(Frame frame) {
    List<PlanNode> nodes = frame.analyzed().entries().stream().map(PlanTree.Entry::node).toList();
    boolean hasSubquery = nodes.stream().anyMatch(node -> SUBQUERY.matcher(node.detail()).find());
    List<PlanNode> rest =
        nodes.stream().dropWhile(node -> KEEP_PARTITIONS.contains(node.name())).toList();
    if (rest.size() == 1 && SCANS.contains(rest.getFirst().name()) && !hasSubquery) {
      return frame.partitionsOfScan().stream()
          .mapToObj(count -> new PlannedLayout(count, "none"))
          .findFirst();
    }
    return rest.stream().findFirst().flatMap(PlannedLayout::of);
  }

  private static Optional<PlannedLayout> of(PlanNode node) {
    String line = node.name() + " " + node.detail();
    Matcher range = RANGE.matcher(line);
    if (range.matches()) {
      return Optional.of(new PlannedLayout(Integer.parseInt(range.group(1)), "none"));
    }
    Matcher even = ROUND_ROBIN.matcher(line);
    if (even.matches()) {
      return Optional.of(new PlannedLayout(Integer.parseInt(even.group(1)), "round robin"));
    }
    Matcher keyed = BY_KEYS.matcher(line);
    if (!keyed.matches()) {
      return Optional.empty();
    }
    String keys = keyed.group(1).replaceAll("#\\d+L?| NULLS \\w+", "");
    String kind = keyed.group(1).contains(" NULLS ") ? "ranges of " : "hash of ";
    return Optional.of(new PlannedLayout(Integer.parseInt(keyed.group(2)), kind + keys));
  }
}
