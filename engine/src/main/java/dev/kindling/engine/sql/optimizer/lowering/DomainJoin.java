package dev.kindling.engine.sql.optimizer.lowering;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Aggregate;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expand;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Filter;
import dev.kindling.engine.sql.plan.Join;
import dev.kindling.engine.sql.plan.JoinType;
import dev.kindling.engine.sql.plan.Limit;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.Offset;
import dev.kindling.engine.sql.plan.OneRow;
import dev.kindling.engine.sql.plan.OuterReference;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.Renumbering;
import dev.kindling.engine.sql.plan.Sort;
import dev.kindling.engine.sql.plan.SortOrder;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.plan.Union;
import dev.kindling.engine.sql.plan.Window;
import dev.kindling.engine.sql.plan.WindowCall;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Frees any subquery from the outer query, by computing it at once for all the distinct values of
 * the outer columns that it reads: its domain. Each operator then works within each value.
 */
record DomainJoin(List<Attribute> outerColumns, Plan outer, Toolbox tools) {
  /**
   * A plan with further columns for the domain.
   *
   * @param order what a limit above must count by
   */
  private record Keyed(Plan plan, List<Attribute> domain, List<SortOrder> order) {
    Keyed(Plan plan, List<Attribute> domain) {
      this(plan, domain, List.of());
    }

    Keyed with(Plan above) {
      return new Keyed(above, domain, order);
    }
  }

  Uncorrelated around(Plan subquery) {
    Keyed keyed = keyed(subquery);
    return new Uncorrelated(keyed.plan(), tools.alike(outerColumns, keyed.domain()));
  }

  private Keyed domain() {
    Plan values = Renumbering.fresh(new Aggregate(outerColumns, List.of(), outer));
    return new Keyed(values, Trees.mapped(values.output(), column -> column.withNullable(true)));
  }

  private Keyed keyed(Plan plan) {
    if (plan.outerReferences().isEmpty()) {
      Keyed domain = domain();
      return plan instanceof OneRow
          ? domain
          : domain.with(Join.of(JoinType.INNER, domain.plan(), plan, Literal.TRUE));
    }
    return switch (plan) {
      case Join join -> join(join);
      case Union union -> union(union);
      case Plan.Unary unary -> {
        Keyed below = keyed(unary.input());
        yield unary(
            unary
                .mapExpressions(expr -> local(expr, below.domain()))
                .withInputs(List.of(below.plan())),
            below);
      }
      default ->
          throw QueryException.notEmbedded("a recursive query that reads an outer query's columns");
    };
  }

  private Keyed unary(Plan plan, Keyed below) {
    List<Attribute> domain = below.domain();
    return switch (plan) {
      case Project project ->
          below.with(new Project(withCarried(project.columns(), below), below.plan()));
      case Aggregate aggregate -> aggregate(aggregate, domain);
      case Expand expand ->
          new Keyed(
              new Expand(
                  Trees.mapped(expand.projections(), row -> Trees.concat(row, domain)),
                  Trees.concat(expand.output(), domain),
                  below.plan()),
              domain);
      case Window window ->
          below.with(
              window.mapExpressions(column -> column.replace(node -> withinDomain(node, domain))));
      case Sort sort -> new Keyed(below.plan(), domain, sort.orders());
      case Limit limit -> limit.global() ? counted(below, "<=", limit.rows()) : below;
      case Offset offset -> counted(below, ">", offset.rows());
      default -> below.with(plan);
    };
  }

  private static List<Named> withCarried(List<Named> columns, Keyed below) {
    Set<Attribute> carried = new LinkedHashSet<>(below.domain());
    below.order().forEach(order -> order.key().addReferences(carried));
    Named.attributes(columns).forEach(carried::remove);
    return Trees.concat(columns, List.copyOf(carried));
  }

  private static @Nullable Expr withinDomain(Expr node, List<Attribute> domain) {
    return node instanceof WindowCall call
        ? new WindowCall(
            call.function(), Trees.concat(domain, call.partitionBy()), call.orderBy(), call.frame())
        : null;
  }

  private Keyed counted(Keyed rows, String comparison, int count) {
    Window numbered = tools.numbered(rows.domain(), rows.order(), rows.plan());
    return rows.with(
        new Filter(
            tools.call(comparison, numbered.output().getLast(), Literal.of(count)), numbered));
  }

  private Keyed aggregate(Aggregate aggregate, List<Attribute> domain) {
    var grouped =
        new Aggregate(
            Trees.concat(aggregate.keys(), domain), aggregate.aggregates(), aggregate.input());
    if (!aggregate.keys().isEmpty()) {
      return new Keyed(grouped, domain);
    }
    // With no keys, there is a row even for a value that has no input.
    Keyed all = domain();
    var filled = FilledGroups.of(all.plan(), grouped, tools.alike(all.domain(), domain), tools);
    return all.with(new Project(Trees.concat(filled.aggregates(), all.domain()), filled.join()));
  }

  private Keyed union(Union union) {
    List<Plan> branches = new ArrayList<>();
    for (Plan input : union.inputs()) {
      Keyed branch = keyed(input);
      branches.add(Project.of(Trees.concat(input.output(), branch.domain()), branch.plan()));
    }
    List<Attribute> columns = branches.getFirst().output();
    return new Keyed(
        new Union(branches), columns.subList(columns.size() - outerColumns.size(), columns.size()));
  }

  private Keyed join(Join join) {
    JoinType type = join.type();
    if (!type.keepsUnmatchedRight() && join.right().outerReferences().isEmpty()) {
      Keyed left = keyed(join.left());
      return new Keyed(
          join.with(type, left.plan(), join.right(), local(join.condition(), left.domain())),
          left.domain());
    }
    Keyed right = keyed(join.right());
    if ((type.isInner() || type == JoinType.RIGHT) && join.left().outerReferences().isEmpty()) {
      return new Keyed(
          join.with(type, join.left(), right.plan(), local(join.condition(), right.domain())),
          right.domain());
    }
    Keyed left = keyed(join.left());
    Expr condition =
        tools.and(
            Trees.concat(
                tools.alike(left.domain(), right.domain()),
                List.of(local(join.condition(), left.domain()))));
    Join both = join.with(type, left.plan(), right.plan(), condition);
    if (type != JoinType.FULL) {
      return new Keyed(both, type == JoinType.RIGHT ? right.domain() : left.domain());
    }
    List<Alias> either =
        IntStream.range(0, outerColumns.size())
            .mapToObj(
                i ->
                    Alias.fresh(
                        tools.call("coalesce", left.domain().get(i), right.domain().get(i)),
                        outerColumns.get(i).name()))
            .toList();
    return new Keyed(
        new Project(Trees.concat(join.output(), either), both), Named.attributes(either));
  }

  private Expr local(Expr expr, List<Attribute> domain) {
    return expr.replace(
        node ->
            node instanceof OuterReference(Attribute column)
                ? domain.get(outerColumns.indexOf(column))
                : null);
  }
}
