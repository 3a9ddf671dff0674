package dev.kindling.bridge;

import dev.kindling.profile.plan.LogicalPlans;
import dev.kindling.profile.plan.PlanNode;
import dev.kindling.profile.plan.PlanTree;
import dev.kindling.profile.spark.SparkEvents;
import java.util.List;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.execution.SparkPlanInfo;
import org.apache.spark.sql.execution.SparkPlanInfo$;
import org.apache.spark.sql.execution.ui.SparkListenerSQLAdaptiveExecutionUpdate;
import scala.jdk.javaapi.CollectionConverters;

/** Spark's plans in the form that pictures take. */
final class CatalystPlans {
  private static final int MOST_FIELDS = 25;

  private CatalystPlans() {}

  /** Spark keeps no record of what each rule did. */
  static LogicalPlans logical(QueryExecution query) {
    return new LogicalPlans(
        of(query.logical()), of(query.analyzed()), List.of(), 0, of(query.optimizedPlan()));
  }

  static PlanTree of(LogicalPlan plan) {
    return PlanTree.of(
        plan,
        node -> PlanNode.ofLine(node.simpleString(MOST_FIELDS)),
        node -> CollectionConverters.asJava(node.children()),
        node -> CollectionConverters.asJava(node.subqueries()));
  }

  /** It goes by way of an event, so that it is read as the plan of a query that runs is. */
  static PlanTree physical(QueryExecution query) {
    SparkPlanInfo plan = SparkPlanInfo$.MODULE$.fromSparkPlan(query.executedPlan());
    return SparkEvents.planIn(
        EventJson.of(new SparkListenerSQLAdaptiveExecutionUpdate(0, "", plan)));
  }
}
