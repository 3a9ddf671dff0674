package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.plan.Aggregate;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Filter;
import dev.kindling.engine.sql.plan.Generate;
import dev.kindling.engine.sql.plan.Hinted;
import dev.kindling.engine.sql.plan.Limit;
import dev.kindling.engine.sql.plan.Offset;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.Repartition;
import dev.kindling.engine.sql.plan.Sample;
import dev.kindling.engine.sql.plan.Sort;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.plan.Window;
import dev.kindling.engine.sql.syntax.Relation;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Lets a sort or a Dataset's filter use what the operators below have dropped: a column that was
 * not selected, or an aggregate that was not computed.
 */
record Reach(Analyzer analyzer, Relation.Analyzed rows) {
  Scope scope() {
    var top = new Columns(analyzer, rows);
    List<Scope.Layer> layers = new ArrayList<>(List.of(top));
    Plan plan = rows.plan();
    while (passesColumnsOn(plan)) {
      Plan below = plan.inputs().getFirst();
      if (plan instanceof Project) {
        layers.add(layer(below));
      }
      plan = below;
    }
    if (!(plan instanceof Aggregate aggregate)) {
      return new Scope(top, layers, null, true);
    }
    Columns source = layer(GroupKeys.of(aggregate).source());
    return new Scope(
        top, Trees.concat(layers, List.of(source)), Trees.concat(List.of(source), layers), true);
  }

  /** The same rows, with the further columns that the expressions need. */
  Computed provide(List<Expr> exprs) {
    try {
      return provide(exprs, rows.plan());
    } catch (QueryException e) {
      if (!e.condition().equals("MISSING_AGGREGATION")
          && !e.condition().equals("MISSING_GROUP_BY")) {
        throw e;
      }
      throw QueryException.analysis("UNRESOLVED_COLUMN.WITH_SUGGESTION", e.reason());
    }
  }

  private Computed provide(List<Expr> exprs, Plan plan) {
    Set<Attribute> present = Set.copyOf(plan.output());
    if (exprs.stream()
        .allMatch(expr -> !Groups.areNeededBy(expr) && present.containsAll(expr.references()))) {
      return new Computed(exprs, plan);
    }
    if (plan instanceof Aggregate aggregate) {
      var groups = new Groups(analyzer, aggregate);
      return new Computed(Trees.mapped(exprs, groups::lift), groups.plan());
    }
    if (!passesColumnsOn(plan)) {
      return new Computed(exprs, plan);
    }
    Computed below = provide(exprs, plan.inputs().getFirst());
    if (!(plan instanceof Project project)) {
      return new Computed(below.exprs(), plan.withInputs(List.of(below.plan())));
    }
    Set<Attribute> needed = new LinkedHashSet<>();
    below.exprs().forEach(expr -> expr.addReferences(needed));
    needed.removeAll(present);
    needed.retainAll(below.plan().output());
    return new Computed(
        below.exprs(),
        new Project(Trees.concat(project.columns(), List.copyOf(needed)), below.plan()));
  }

  private Columns layer(Plan plan) {
    return new Columns(
        analyzer, new Relation.Analyzed(plan, HiddenColumns.visibleIn(plan), rows.twins()));
  }

  private static boolean passesColumnsOn(Plan plan) {
    return switch (plan) {
      case Project _,
          Filter _,
          Sort _,
          Limit _,
          Offset _,
          Window _,
          Generate _,
          Repartition _,
          Sample _,
          Hinted _ ->
          true;
      default -> false;
    };
  }
}
