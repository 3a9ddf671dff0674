package dev.kindling.engine.sql.optimizer.improving;

import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Join;
import dev.kindling.engine.sql.plan.JoinType;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A semi or anti join only drops rows, so it moves down as a filter does. */
public final class PushDownLeftSemiAntiJoin implements Rule {
  @Override
  public String purpose() {
    return "Applies IN and EXISTS to the table that they are about, before it is joined.";
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    if (!(plan instanceof Join test)
        || (test.type() != JoinType.SEMI && test.type() != JoinType.ANTI)) {
      return Optional.empty();
    }
    Set<Attribute> read = test.condition().references();
    test.right().output().forEach(read::remove);
    Function<Plan, Plan> tested = rows -> test.withInputs(List.of(rows, test.right()));
    return Optional.ofNullable(
        switch (test.left()) {
          case Project project when canPass(project, read, test.right()) ->
              project.withInput(tested.apply(project.input()));
          case Join join
              when join.type().isInner() && !read.isEmpty() && isAbout(join.left(), read) ->
              join.withInputs(List.of(tested.apply(join.left()), join.right()));
          case Join join
              when join.type().isInner() && !read.isEmpty() && isAbout(join.right(), read) ->
              join.withInputs(List.of(join.left(), tested.apply(join.right())));
          default -> null;
        });
  }

  private static boolean canPass(Project project, Set<Attribute> read, Plan right) {
    return project.columns().stream().allMatch(Expr::isDeterministic)
        && project.columns().containsAll(read)
        && Collections.disjoint(project.input().output(), right.output());
  }

  private static boolean isAbout(Plan side, Set<Attribute> read) {
    return side.output().containsAll(read);
  }
}
