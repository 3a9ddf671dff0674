package dev.kindling.engine.sql.optimizer.lowering;

import dev.kindling.engine.sql.optimizer.rule.Split;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Aggregate;
import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Filter;
import dev.kindling.engine.sql.plan.Generate;
import dev.kindling.engine.sql.plan.Hinted;
import dev.kindling.engine.sql.plan.Join;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.Repartition;
import dev.kindling.engine.sql.plan.Sort;
import dev.kindling.engine.sql.plan.Substitution;
import dev.kindling.engine.sql.plan.Trees;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Lifts a subquery's correlated conditions to its top, where nothing between objects. */
record PullUp(Toolbox tools) {
  /** The conditions still have their outer references. */
  Optional<Uncorrelated> from(Plan plan) {
    if (plan.outerReferences().isEmpty()) {
      return Optional.of(new Uncorrelated(plan, List.of()));
    }
    if (plan instanceof Filter filter) {
      return from(filter.input()).map(below -> filtered(filter.condition(), below));
    }
    if (plan instanceof Join join) {
      return fromJoin(join);
    }
    if (plan.expressions().stream().anyMatch(Substitution::isCorrelated)) {
      return Optional.empty();
    }
    return switch (plan) {
      case Project project -> from(project.input()).map(below -> widened(project, below));
      case Aggregate aggregate when !aggregate.keys().isEmpty() -> throughGroups(aggregate);
      case Sort sort -> from(sort.input());
      case Hinted _, Repartition _, Generate _ ->
          from(plan.inputs().getFirst())
              .map(
                  below ->
                      new Uncorrelated(plan.withInputs(List.of(below.plan())), below.conditions()));
      default -> Optional.empty();
    };
  }

  /** Where each condition fixes a column, grouping by it too keeps the groups as they were. */
  Optional<Uncorrelated> throughGroups(Aggregate aggregate) {
    return from(aggregate.input())
        .filter(below -> below.conditions().stream().allMatch(PullUp::fixesItsColumns))
        .filter(_ -> aggregate.expressions().stream().noneMatch(Substitution::isCorrelated))
        .map(
            below ->
                new Uncorrelated(
                    new Aggregate(
                        withNeeded(aggregate.keys(), below), aggregate.aggregates(), below.plan()),
                    below.conditions()));
  }

  private Optional<Uncorrelated> fromJoin(Join join) {
    boolean inner = join.type().isInner();
    boolean onlyLeft =
        !join.type().keepsUnmatchedRight()
            && !Substitution.isCorrelated(join.condition())
            && join.right().outerReferences().isEmpty();
    if (!inner && !onlyLeft) {
      return Optional.empty();
    }
    return from(join.left())
        .flatMap(left -> from(join.right()).map(right -> joined(join, left, right)));
  }

  private Uncorrelated joined(Join join, Uncorrelated left, Uncorrelated right) {
    Split correlated = Split.of(join.condition(), Substitution::isCorrelated);
    List<Expr> ofSides = Trees.concat(left.conditions(), right.conditions());
    return new Uncorrelated(
        join.with(join.type(), left.plan(), right.plan(), tools.and(correlated.rest())),
        Trees.concat(ofSides, correlated.taken()));
  }

  private Uncorrelated filtered(Expr condition, Uncorrelated below) {
    Split correlated = Split.of(condition, Substitution::isCorrelated);
    return new Uncorrelated(
        tools.filter(correlated.rest(), below.plan()),
        Trees.concat(below.conditions(), correlated.taken()));
  }

  private static Uncorrelated widened(Project project, Uncorrelated below) {
    List<Attribute> own = project.output();
    List<Attribute> more =
        withNeeded(List.of(), below).stream().filter(column -> !own.contains(column)).toList();
    return new Uncorrelated(
        new Project(Trees.concat(project.columns(), more), below.plan()), below.conditions());
  }

  private static List<Attribute> withNeeded(List<Attribute> columns, Uncorrelated below) {
    Set<Attribute> all = new LinkedHashSet<>(columns);
    below.conditions().forEach(condition -> condition.addReferences(all));
    return List.copyOf(all);
  }

  private static boolean fixesItsColumns(Expr condition) {
    if (condition instanceof Apply test && (test.is("=") || test.is("<=>"))) {
      List<Expr> local =
          test.arguments().stream().filter(side -> !side.references().isEmpty()).toList();
      return local.isEmpty() || (local.size() == 1 && local.getFirst() instanceof Attribute);
    }
    return condition.references().isEmpty();
  }
}
