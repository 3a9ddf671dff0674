package dev.kindling.engine.sql.optimizer.improving;

import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Evaluator;
import dev.kindling.engine.sql.plan.ExprCompiler;
import dev.kindling.engine.sql.plan.Filter;
import dev.kindling.engine.sql.plan.Limit;
import dev.kindling.engine.sql.plan.LocalRelation;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.vector.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Applies simple operators at once to rows that the driver holds. */
public final class ConvertToLocalRelation implements Rule {
  @Override
  public String purpose() {
    return "Projects, filters and limits a list of rows on the driver, with no job.";
  }

  @Override
  public Walk walk() {
    return Walk.BOTTOM_UP;
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    if (plan
            instanceof Limit(int rows, boolean global, Limit(int _, boolean _, LocalRelation local))
        && global) {
      return Optional.of(new LocalRelation(local.output(), first(rows, local.batches())));
    }
    if (!(plan instanceof Plan.Unary unary && unary.input() instanceof LocalRelation local)
        || !plan.subqueries().isEmpty()) {
      return Optional.empty();
    }
    var compiler = new ExprCompiler(local.output(), tools.context());
    if (plan instanceof Filter filter) {
      Evaluator condition = compiler.compile(filter.condition());
      return Optional.of(mapped(plan, local, batch -> batch.select(condition.select(batch))));
    }
    if (plan instanceof Project project) {
      List<Evaluator> columns = compiler.compileAll(project.columns());
      return Optional.of(
          mapped(
              plan,
              local,
              batch ->
                  Batch.of(
                      batch.size(),
                      columns.stream().map(column -> column.evaluate(batch)).toList())));
    }
    return Optional.empty();
  }

  private static Plan mapped(Plan operator, LocalRelation rows, UnaryOperator<Batch> change) {
    return new LocalRelation(
        operator.output(),
        rows.batches().stream().map(change).filter(batch -> batch.size() > 0).toList());
  }

  private static List<Batch> first(int rows, List<Batch> batches) {
    List<Batch> kept = new ArrayList<>();
    int wanted = rows;
    for (Batch batch : batches) {
      if (wanted > 0) {
        kept.add(batch.slice(0, Math.min(wanted, batch.size())));
        wanted -= batch.size();
      }
    }
    return kept;
  }
}
