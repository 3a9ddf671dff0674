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
    Plan pruned = whole(plan);
    return pruned.equals(plan) ? Optional.empty() : Optional.of(pruned);
  }

  private static Plan whole(Plan plan) {
    return Toolbox.narrowed(plan.output(), pruned(plan, Set.copyOf(plan.output())));
  }

  /** It keeps the needed columns, and maybe more. */
  private static Plan pruned(Plan plan, Set<Attribute> needed) {
    return switch (plan) {
      case Scan scan ->
          new Scan(
              scan.source(),
              at(places(scan, needed), scan.output()),
              at(places(scan, needed), scan.columns()));
      case Union union ->
          union.mapInputs(
              branch ->
                  Toolbox.narrowed(
                      at(places(union, needed), branch.output()),
                      pruned(branch, Set.copyOf(at(places(union, needed), branch.output())))));
      case Recursion _ -> plan.mapInputs(ColumnPruning::whole);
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
      case Expand expand ->
          new Expand(
              Trees.mapped(expand.projections(), row -> at(places(expand, needed), row)),
              at(places(expand, needed), expand.output()),
              expand.input());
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
