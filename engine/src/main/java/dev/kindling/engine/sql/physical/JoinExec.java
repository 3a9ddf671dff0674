package dev.kindling.engine.sql.physical;

import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.operator.JoinKey;
import dev.kindling.engine.sql.operator.JoinSpec;
import dev.kindling.engine.sql.operator.JoinTable;
import dev.kindling.engine.sql.operator.Joiner;
import dev.kindling.engine.sql.operator.Workspace;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprText;
import dev.kindling.engine.sql.plan.JoinType;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.SortOrder;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.vector.Batch;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A join, by any strategy.
 *
 * @param reason a sentence on why the strategy was chosen
 * @param hinted whether the user asked for it
 * @param skewed whether adaptive execution has split partitions, so that a key may be in several
 */
public record JoinExec(
    JoinStrategy strategy,
    JoinSpec spec,
    List<Attribute> columns,
    String reason,
    boolean hinted,
    boolean skewed)
    implements Operator {

  public JoinExec withSplitPartitions() {
    return new JoinExec(strategy, spec, columns, reason, hinted, true);
  }

  @Override
  public String name() {
    return strategy.operatorName();
  }

  @Override
  public String title() {
    return strategy == JoinStrategy.CARTESIAN
        ? name()
        : (markedName() + " " + typeText() + " " + buildSide()).strip();
  }

  @Override
  public String line(PhysicalPlan node) {
    return (markedName() + " " + arguments(node)).strip();
  }

  @Override
  public String arguments(PhysicalPlan node) {
    String keys =
        ExprText.listInPlan(spec.keysOf(true)) + ", " + ExprText.listInPlan(spec.keysOf(false));
    String condition = conditionText("");
    Stream<String> parts =
        switch (strategy) {
          case BROADCAST_HASH ->
              Stream.of(keys, typeText(), buildSide(), condition, spec.nullAware() + ", " + skewed);
          case SHUFFLED_HASH, SORT_MERGE -> Stream.of(keys, typeText(), buildSide(), condition);
          case NESTED_LOOP -> Stream.of(buildSide(), typeText(), condition);
          case CARTESIAN -> Stream.of(condition);
        };
    return parts.filter(part -> !part.isEmpty()).collect(Collectors.joining(", "));
  }

  @Override
  public List<String> details(PhysicalPlan node) {
    List<String> keys =
        List.of(
            Details.of("Left keys", spec.keysOf(true)),
            Details.of("Right keys", spec.keysOf(false)));
    return Trees.concat(
        spec.keys().isEmpty() ? List.of() : keys,
        List.of("Join type: " + typeText(), "Join condition: " + conditionText("None")));
  }

  @Override
  public List<Attribute> output(List<PhysicalPlan> inputs) {
    return columns;
  }

  @Override
  public Layout layout(List<PhysicalPlan> inputs) {
    if (strategy.broadcasts()) {
      return spec.tracksBuild() ? Layout.UNKNOWN : inputs.get(spec.buildLeft() ? 1 : 0).layout();
    }
    if (strategy == JoinStrategy.CARTESIAN || spec.type() == JoinType.FULL) {
      return Layout.UNKNOWN;
    }
    Layout known =
        spec.type().isInner()
            ? layoutOf(0, inputs).and(layoutOf(1, inputs))
            : layoutOf(spec.type() == JoinType.RIGHT ? 1 : 0, inputs);
    return skewed ? new Layout(List.of(), known.orders()) : known;
  }

  @Override
  public Need need(int input) {
    boolean left = input == 0;
    if (strategy.shuffles()) {
      Need aligned = skewed ? Need.NOTHING : Need.of(Need.Kind.ALIGNED, spec.keysOf(left));
      return strategy == JoinStrategy.SORT_MERGE
          ? aligned.sortedBy(SortOrder.allAscending(spec.keysOf(left)))
          : aligned;
    }
    return strategy.broadcasts() && left == spec.buildLeft()
        ? Need.of(Need.Kind.BROADCAST, spec.keysOf(left))
        : Need.NOTHING;
  }

  @Override
  public List<Expr> expressions() {
    List<Expr> all = Trees.concat(spec.keysOf(true), spec.keysOf(false));
    all.add(spec.condition());
    return all;
  }

  @Override
  public Object parameters() {
    List<Boolean> nullSafe = spec.keys().stream().map(JoinKey::nullSafe).toList();
    return List.of(spec.type(), spec.buildLeft(), spec.nullAware(), nullSafe);
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    return switch (strategy) {
      case BROADCAST_HASH, NESTED_LOOP -> withBroadcast(node, lowering);
      case SHUFFLED_HASH ->
          lowering.pipe(
              node,
              (inputs, space) -> joiner(node, space).hash(inputs.getFirst(), inputs.getLast()));
      case SORT_MERGE ->
          lowering.pipe(
              node,
              (inputs, space) -> joiner(node, space).merge(inputs.getFirst(), inputs.getLast()));
      case CARTESIAN -> product(node, lowering);
    };
  }

  /** Where the broadcast rows' matches count, one task has to see all of the other side. */
  private Rdd<Batch> withBroadcast(PhysicalPlan node, Lowering lowering) {
    JoinTable table = BroadcastExec.tableOf(node.inputs().get(spec.buildLeft() ? 0 : 1), lowering);
    PhysicalPlan probes = node.inputs().get(spec.buildLeft() ? 1 : 0);
    Rdd<Batch> rows =
        lowering.rdd(spec.tracksBuild() ? PhysicalPlan.of(new CoalesceExec(1), probes) : probes);
    return lowering.pipe(
        node,
        lowering.callFor(node),
        List.of(rows),
        (inputs, space) -> joiner(node, space).probe(table, inputs.getFirst()));
  }

  private Rdd<Batch> product(PhysicalPlan node, Lowering lowering) {
    Rdd<Batch> left = lowering.rdd(node.inputs().getFirst());
    Rdd<Batch> right = lowering.rdd(node.inputs().getLast());
    int across = right.partitionCount();
    return lowering.make(
        node,
        lowering.callFor(node),
        Math.clamp((long) left.partitionCount() * across, 0, Integer.MAX_VALUE),
        List.of(
            new Dependency.Narrow(left, partition -> List.of(partition / across)),
            new Dependency.Narrow(right, partition -> List.of(partition % across))),
        (partition, task) ->
            joiner(node, lowering.workspace(partition, task))
                .loop(
                    () -> Lowering.read(node, left, partition / across, task),
                    Lowering.read(node, right, partition % across, task)));
  }

  private Joiner joiner(PhysicalPlan node, Workspace space) {
    return new Joiner(
        spec, node.inputs().getFirst().output(), node.inputs().getLast().output(), space);
  }

  private Layout layoutOf(int input, List<PhysicalPlan> inputs) {
    return inputs.get(input).layout().sortedBy(need(input).order());
  }

  private String markedName() {
    return name() + (skewed ? "(skew=true)" : "");
  }

  private String typeText() {
    return spec.type() + (spec.type() == JoinType.EXISTENCE ? "(" + columns.getLast() + ")" : "");
  }

  private String buildSide() {
    if (strategy == JoinStrategy.SORT_MERGE) {
      return "";
    }
    return spec.buildLeft() ? "BuildLeft" : "BuildRight";
  }

  private String conditionText(String ifNone) {
    return spec.condition().equals(Literal.TRUE) ? ifNone : ExprText.inPlan(spec.condition());
  }
}
