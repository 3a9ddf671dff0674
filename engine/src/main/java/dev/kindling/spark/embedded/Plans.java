package dev.kindling.spark.embedded;

import dev.kindling.engine.sql.explain.PlanSnapshot;
import dev.kindling.engine.sql.optimizer.Optimized;
import dev.kindling.engine.sql.physical.Operator;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.session.Query;
import dev.kindling.engine.sql.syntax.ParsedPlan;
import dev.kindling.profile.event.CallSite;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.plan.LogicalPlans;
import dev.kindling.profile.plan.PlanNode;
import dev.kindling.profile.plan.PlanTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;

/** The engine's plans in the form that pictures take. */
final class Plans {
  private Plans() {}

  static LogicalPlans logical(Query written, Query query) {
    Optimized optimized = query.optimized();
    List<LogicalPlans.Step> steps =
        optimized.steps().stream()
            .limit(LogicalPlans.MAX_STEPS)
            .map(step -> new LogicalPlans.Step(step.rule(), step.purpose(), of(step.after())))
            .toList();
    return new LogicalPlans(
        PlanTree.of(
            written.parsed(),
            node -> PlanNode.ofLine(node.line()),
            ParsedPlan::children,
            _ -> List.of()),
        of(query.analyzed().trimmed()),
        steps,
        optimized.steps().size() - steps.size(),
        of(optimized.plan()));
  }

  /** A physical plan that has not run, and so has no figures. */
  static PlanTree planned(PlanSnapshot root) {
    PlanTree tree = measured(root, _ -> {});
    return tree.withNodes(
        place -> tree.node(place).measured(PlanNode.NOT_MEASURED, PlanNode.NOT_MEASURED));
  }

  /** A query as it now is, with the lines that made its operators. */
  static Event.QueryUpdated update(long id, List<Integer> jobs, Query query) {
    List<Operator> operators = new ArrayList<>();
    PlanTree tree = measured(query.run().snapshot(), node -> operators.add(node.operator()));
    Function<Operator, Optional<CallSite>> origins =
        query.session().origins().within(query.analyzed().plan());
    Map<Integer, CallSite> sites = new TreeMap<>();
    for (int place = 0; place < operators.size(); place++) {
      int at = place;
      origins.apply(operators.get(place)).ifPresent(site -> sites.put(at, site));
    }
    return new Event.QueryUpdated(id, jobs, tree, sites);
  }

  private static PlanTree measured(PlanSnapshot root, Consumer<PlanSnapshot> inOrder) {
    return PlanTree.of(
        root,
        node -> {
          inOrder.accept(node);
          return nodeOf(node);
        },
        node -> node.children().stream().map(Plans::unwrapped).toList(),
        PlanSnapshot::innerQueries);
  }

  static PlanTree of(Plan plan) {
    return PlanTree.of(
        plan, node -> PlanNode.ofLine(node.describe()), Plan::inputs, Plan::subqueryPlans);
  }

  private static PlanNode nodeOf(PlanSnapshot node) {
    long micros =
        node.time().isZero() ? PlanNode.NOT_MEASURED : TimeUnit.MICROSECONDS.convert(node.time());
    return new PlanNode(
        node.name(),
        node.detail().strip(),
        node.rows(),
        micros,
        node.reason(),
        node.adaptiveNote(),
        node.operator().facts());
  }

  /** A query stage only says that the exchange below it has run. */
  private static PlanSnapshot unwrapped(PlanSnapshot node) {
    boolean wraps =
        node.name().endsWith("QueryStage")
            && node.children().size() == 1
            && node.adaptiveNote().isEmpty();
    return wraps ? node.children().getFirst() : node;
  }
}
