package dev.kindling.engine.sql.optimizer.improving;

import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Aggregate;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expand;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Filter;
import dev.kindling.engine.sql.plan.Limit;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.Offset;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.Recursion;
import dev.kindling.engine.sql.plan.Scan;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.plan.Union;
import dev.kindling.engine.sql.plan.Window;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Carries from the root down which columns are needed, and drops the others. */
public final class ColumnPruning implements Rule {
  @Override
  public String purpose() {
    return "Drops each column as soon as nothing above needs it.";
  }

  @Override
  public Walk walk() {
    return Walk.ROOT_ONLY;
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    Plan pruned = exactly(plan.output(), plan);
    return pruned.equals(plan) ? Optional.empty() : Optional.of(pruned);
  }

  private static Plan exactly(List<Attribute> columns, Plan plan) {
    return Toolbox.narrowed(columns, pruned(plan, Set.copyOf(columns)));
  }

  /** It keeps the needed columns, and maybe more. */
  private static Plan pruned(Plan plan, Set<Attribute> needed) {
    return switch (plan) {
      case Scan scan -> {
        List<Integer> kept = places(scan, needed);
        yield new Scan(scan.source(), at(kept, scan.output()), at(kept, scan.columns()));
      }
      case Union union -> {
        List<Integer> kept = places(union, needed);
        yield union.mapInputs(branch -> exactly(at(kept, branch.output()), branch));
      }
      case Recursion _ -> plan.mapInputs(input -> exactly(input.output(), input));
      case Window window when kept(window.functions(), needed).isEmpty() ->
          pruned(window.input(), needed);
      default -> withPrunedInputs(withoutUnneeded(plan, needed), needed);
    };
  }

  private static Plan withoutUnneeded(Plan plan, Set<Attribute> needed) {
    return switch (plan) {
      case Project project -> new Project(kept(project.columns(), needed), project.input());
      case Aggregate aggregate ->
          new Aggregate(aggregate.keys(), kept(aggregate.aggregates(), needed), aggregate.input());
      case Window window -> new Window(kept(window.functions(), needed), window.input());
      case Expand expand -> {
        List<Integer> kept = places(expand, needed);
        List<List<Expr>> projections = Trees.mapped(expand.projections(), row -> at(kept, row));
        yield new Expand(projections, at(kept, expand.output()), expand.input());
      }
      default -> plan;
    };
  }

  private static Plan withPrunedInputs(Plan plan, Set<Attribute> needed) {
    boolean passesColumnsOn =
        !(plan instanceof Project || plan instanceof Aggregate || plan instanceof Expand);
    Set<Attribute> read = new HashSet<>(passesColumnsOn ? needed : Set.of());
    for (Expr expr : plan.expressions()) {
      read.addAll(expr.references());
    }
    boolean streams =
        plan instanceof Project
            || plan instanceof Filter
            || plan instanceof Limit
            || plan instanceof Offset;
    return plan.mapInputs(
        input -> {
          Plan below = pruned(input, read);
          return streams
              ? below
              : Toolbox.narrowed(below.output().stream().filter(read::contains).toList(), below);
        });
  }

  private static <T extends Named> List<T> kept(List<T> columns, Set<Attribute> needed) {
    return columns.stream().filter(column -> needed.contains(column.toAttribute())).toList();
  }

  private static List<Integer> places(Plan plan, Set<Attribute> needed) {
    List<Attribute> columns = plan.output();
    return IntStream.range(0, columns.size())
        .filter(i -> needed.contains(columns.get(i)))
        .boxed()
        .toList();
  }

  private static <T> List<T> at(List<Integer> places, List<T> all) {
    return places.stream().map(all::get).toList();
  }
}
