package dev.kindling.engine.sql.plan;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the rows of two plans. NOT IN is an anti join on {@code (a = b) OR isnull(a = b)}.
 *
 * @param condition TRUE if there is none
 * @param exists the column that an EXISTENCE join adds
 * @param lateral whether the right side reads the left as outer references; the optimizer ends that
 */
public record Join(
    JoinType type,
    Plan left,
    Plan right,
    Expr condition,
    Hints hints,
    @Nullable Attribute exists,
    boolean lateral)
    implements Plan {
  /** The hints of the two sides. */
  public record Hints(JoinHint left, JoinHint right) {
    public static final Hints NONE = new Hints(JoinHint.NONE, JoinHint.NONE);
  }

  public static Join of(JoinType type, Plan left, Plan right, Expr condition) {
    return new Join(type, left, right, condition, Hints.NONE, null, false);
  }

  public Join with(JoinType otherType, Plan otherLeft, Plan otherRight, Expr otherCondition) {
    return new Join(otherType, otherLeft, otherRight, otherCondition, hints, exists, lateral);
  }

  public Join withCondition(Expr other) {
    return with(type, left, right, other);
  }

  @Override
  public List<Attribute> output() {
    if (!type.hasRightColumns()) {
      return exists == null ? left.output() : Trees.concat(left.output(), List.of(exists));
    }
    return Trees.concat(
        padded(left, type.keepsUnmatchedRight()), padded(right, type.keepsUnmatchedLeft()));
  }

  @Override
  public List<Plan> inputs() {
    return List.of(left, right);
  }

  @Override
  public Plan withInputs(List<Plan> inputs) {
    return with(type, inputs.getFirst(), inputs.getLast(), condition);
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expr> change) {
    Attribute added = exists == null ? null : (Attribute) change.apply(exists);
    return new Join(type, left, right, change.apply(condition), hints, added, lateral);
  }

  @Override
  public String describe() {
    return (lateral ? "LateralJoin " : "Join ")
        + type
        + (exists == null ? "" : "(" + exists + ")")
        + (condition.equals(Literal.TRUE) ? "" : ", " + ExprText.inPlan(condition))
        + (hints.left() == JoinHint.NONE ? "" : ", leftHint=" + hints.left())
        + (hints.right() == JoinHint.NONE ? "" : ", rightHint=" + hints.right());
  }

  private static List<Attribute> padded(Plan side, boolean withNulls) {
    return withNulls
        ? Trees.mapped(side.output(), column -> column.withNullable(true))
        : side.output();
  }
}
