package dev.kindling.engine.sql.optimizer.improving;

import dev.kindling.engine.sql.optimizer.rule.NullRejection;
import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Aggregate;
import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Conditions;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Filter;
import dev.kindling.engine.sql.plan.Join;
import dev.kindling.engine.sql.plan.Limit;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.Repartition;
import dev.kindling.engine.sql.plan.Sort;
import dev.kindling.engine.sql.plan.Substitution;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.plan.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Adds the filters that follow from a join's condition: keys are not null, and equal keys pass the
 * same tests.
 */
public final class InferFiltersFromConstraints implements Rule {
  private static final Set<String> TESTS = Set.of("=", "<", "<=", ">", ">=", "in", "isnotnull");

  @Override
  public String purpose() {
    return "Adds filters that follow from others: a key that must match is not null, and passes the"
        + " tests of its partner.";
  }

  @Override
  public Walk walk() {
    return Walk.BOTTOM_UP;
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    if (plan instanceof Filter(Expr condition, Plan input)) {
      List<Expr> implied = new ArrayList<>(notNull(condition, tools));
      implied.removeAll(known(plan));
      return implied.isEmpty()
          ? Optional.empty()
          : Optional.of(tools.filter(Trees.concat(implied, List.of(condition)), input));
    }
    if (!(plan instanceof Join join)) {
      return Optional.empty();
    }
    List<Expr> implied = Trees.concat(notNull(join.condition(), tools), transferred(join));
    Plan left =
        join.type().keepsUnmatchedLeft() ? join.left() : filtered(join.left(), implied, tools);
    Plan right =
        join.type().keepsUnmatchedRight() ? join.right() : filtered(join.right(), implied, tools);
    return Trees.same(left, join.left()) && Trees.same(right, join.right())
        ? Optional.empty()
        : Optional.of(join.withInputs(List.of(left, right)));
  }

  private static Plan filtered(Plan side, List<Expr> implied, Toolbox tools) {
    List<Expr> known = known(side);
    return tools.filter(
        implied.stream()
            .filter(test -> Toolbox.canMoveTo(side, test) && !known.contains(test))
            .toList(),
        side);
  }

  private static List<Expr> notNull(Expr condition, Toolbox tools) {
    return NullRejection.requiredBy(condition).stream()
        .filter(Attribute::nullable)
        .map(column -> tools.call("isnotnull", column))
        .toList();
  }

  private static List<Expr> transferred(Join join) {
    List<Expr> tests =
        Trees.concat(known(join.left()), known(join.right())).stream()
            .filter(InferFiltersFromConstraints::testsOneColumn)
            .toList();
    List<Expr> implied = new ArrayList<>();
    for (Expr part : Conditions.conjuncts(join.condition())) {
      if (part instanceof Apply equal
          && equal.is("=")
          && equal.argument(0) instanceof Attribute one
          && equal.argument(1) instanceof Attribute other
          && one.type().equals(other.type())) {
        var swap = new Substitution(Map.of(one, other, other, one));
        tests.stream()
            .filter(test -> test.references().contains(one) || test.references().contains(other))
            .map(swap)
            .forEach(implied::add);
      }
    }
    return implied;
  }

  private static boolean testsOneColumn(Expr condition) {
    return condition instanceof Apply test
        && TESTS.contains(test.operation().name())
        && test.references().size() == 1
        && test.arguments().stream()
            .allMatch(side -> side instanceof Attribute || side instanceof Literal);
  }

  /** Conditions that all of the plan's rows have passed. */
  private static List<Expr> known(Plan plan) {
    return switch (plan) {
      case Filter filter ->
          Trees.concat(Conditions.conjuncts(filter.condition()), known(filter.input()));
      case Project project ->
          known(project.input()).stream()
              .filter(test -> project.columns().containsAll(test.references()))
              .toList();
      case Aggregate groups when !groups.keys().isEmpty() ->
          known(groups.input()).stream()
              .filter(test -> groups.keys().containsAll(test.references()))
              .toList();
      case Join join when join.type().isInner() ->
          Trees.concat(known(join.left()), known(join.right()));
      case Join join when !join.type().keepsUnmatchedRight() -> known(join.left());
      case Sort _, Limit _, Window _, Repartition _ -> known(plan.inputs().getFirst());
      default -> List.of();
    };
  }
}
