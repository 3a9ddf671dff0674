package dev.kindling.engine.sql.physical.planner;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.Functions;
import dev.kindling.engine.sql.operator.AggregateStep;
import dev.kindling.engine.sql.physical.AggregateExec;
import dev.kindling.engine.sql.physical.PhysicalPlan;
import dev.kindling.engine.sql.plan.Aggregate;
import dev.kindling.engine.sql.plan.AggregateCall;
import dev.kindling.engine.sql.plan.Aggregation;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.settings.SqlSettings;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Plans an aggregation in two phases, or in four if some aggregates are of distinct values. */
final class AggregatePhases {
  private final Aggregate aggregate;
  private final SqlSettings settings;
  private final List<Named> keys;
  private final Aggregation.Buffer buffer;

  /** The arguments of the distinct aggregates, by which the first two phases also group. */
  private final Map<Expr, Named> distinctColumns = new LinkedHashMap<>();

  /** For each filter of a distinct aggregate: whether any row with those arguments passes it. */
  private final Map<Expr, AggregateStep> filters = new LinkedHashMap<>();

  AggregatePhases(Aggregate aggregate, SqlSettings settings) {
    this.aggregate = aggregate;
    this.settings = settings;
    keys = List.copyOf(aggregate.keys());
    List<Aggregation.Buffer> buffers =
        aggregate.calls().stream().map(call -> call.aggregation().buffer()).toList();
    Aggregation.Buffer widest =
        buffers.stream().max(Comparator.naturalOrder()).orElse(Aggregation.Buffer.FIXED);
    boolean sortable = keys.stream().allMatch(key -> key.type().isOrderable());
    buffer =
        widest == Aggregation.Buffer.VARIABLE && !sortable ? Aggregation.Buffer.OBJECT : widest;
  }

  PhysicalPlan over(PhysicalPlan input) {
    List<AggregateStep> steps = aggregate.aggregates().stream().map(AggregateStep::first).toList();
    PhysicalPlan rows = input;
    if (steps.stream().anyMatch(step -> step.call().distinct())) {
      rows = deduplicate(steps, input);
      steps =
          Trees.mapped(
              steps, step -> step.call().distinct() ? overDistinct(step) : step.merging(false));
    }
    PhysicalPlan partial = PhysicalPlan.of(new AggregateExec(buffer, keys, steps, false), rows);
    return PhysicalPlan.of(
        new AggregateExec(buffer, keys, Trees.mapped(steps, step -> step.merging(true)), true),
        partial);
  }

  private PhysicalPlan deduplicate(List<AggregateStep> steps, PhysicalPlan input) {
    List<AggregateCall> distinct =
        aggregate.calls().stream().filter(AggregateCall::distinct).toList();
    if (distinct.stream().map(call -> Set.copyOf(varying(call))).distinct().count() > 1) {
      throw QueryException.notEmbedded("these DISTINCT aggregates in one query");
    }
    for (Expr argument : varying(distinct.getFirst())) {
      distinctColumns.put(
          argument,
          argument instanceof Attribute column ? column : Alias.fresh(argument, "distinct"));
    }
    if (distinctColumns.isEmpty()) {
      // Without a key, no rows would still make one group.
      distinctColumns.put(Literal.TRUE, Alias.fresh(Literal.TRUE, "distinct"));
    }
    distinct.stream()
        .map(AggregateCall::filter)
        .filter(Objects::nonNull)
        .forEach(filter -> filters.computeIfAbsent(filter, this::anyPasses));
    List<Named> allKeys =
        Trees.<Named>concat(keys, List.copyOf(distinctColumns.values())).stream()
            .distinct()
            .toList();
    List<AggregateStep> plain = steps.stream().filter(step -> !step.call().distinct()).toList();
    List<AggregateStep> marks = List.copyOf(filters.values());
    List<AggregateStep> merging =
        Trees.concat(
            Trees.mapped(plain, step -> step.merging(false)),
            Trees.mapped(marks, step -> step.merging(true)));
    return PhysicalPlan.of(
        new AggregateExec(buffer, List.copyOf(Named.attributes(allKeys)), merging, true),
        PhysicalPlan.of(
            new AggregateExec(buffer, allKeys, Trees.concat(plain, marks), false), input));
  }

  private AggregateStep anyPasses(Expr filter) {
    return AggregateStep.first(
        Alias.fresh(Functions.under(settings).call("max", filter), "passes"));
  }

  private AggregateStep overDistinct(AggregateStep step) {
    AggregateCall call = step.call();
    List<Expr> arguments =
        Trees.mapped(
            call.arguments(),
            argument ->
                argument.isConstant()
                    ? argument
                    : Objects.requireNonNull(distinctColumns.get(argument)).toAttribute());
    AggregateStep mark = filters.get(call.filter());
    return new AggregateStep(
        call.with(arguments, true, mark == null ? null : mark.result()),
        step.result(),
        step.state(),
        false,
        false);
  }

  private static List<Expr> varying(AggregateCall call) {
    return call.arguments().stream().filter(argument -> !argument.isConstant()).toList();
  }
}
