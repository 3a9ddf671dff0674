package dev.kindling.kernel.lesson;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.kindling.kernel.assist.Fix;
import dev.kindling.kernel.draft.Draft;
import dev.kindling.kernel.export.read.Calls;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Java cannot overload operators, so a Column has methods for them. */
final class ColumnOperator implements Lesson {
  private static final Map<Tree.Kind, String> METHODS =
      Map.ofEntries(
          Map.entry(Tree.Kind.EQUAL_TO, "equalTo"),
          Map.entry(Tree.Kind.NOT_EQUAL_TO, "notEqual"),
          Map.entry(Tree.Kind.GREATER_THAN, "gt"),
          Map.entry(Tree.Kind.GREATER_THAN_EQUAL, "geq"),
          Map.entry(Tree.Kind.LESS_THAN, "lt"),
          Map.entry(Tree.Kind.LESS_THAN_EQUAL, "leq"),
          Map.entry(Tree.Kind.CONDITIONAL_AND, "and"),
          Map.entry(Tree.Kind.AND, "and"),
          Map.entry(Tree.Kind.CONDITIONAL_OR, "or"),
          Map.entry(Tree.Kind.OR, "or"),
          Map.entry(Tree.Kind.PLUS, "plus"),
          Map.entry(Tree.Kind.MINUS, "minus"),
          Map.entry(Tree.Kind.MULTIPLY, "multiply"),
          Map.entry(Tree.Kind.DIVIDE, "divide"),
          Map.entry(Tree.Kind.REMAINDER, "mod"),
          Map.entry(Tree.Kind.LOGICAL_COMPLEMENT, "not"),
          Map.entry(Tree.Kind.BITWISE_COMPLEMENT, "not"),
          Map.entry(Tree.Kind.UNARY_MINUS, "negate"));

  @Override
  public Optional<Finding> examine(TreePath path, Draft draft) {
    Tree tree = path.getLeaf();
    if (!isOperation(tree, draft)) {
      return Optional.empty();
    }
    // Its result is no Column, which may be the error in the call that takes it.
    Tree parent = path.getParentPath().getLeaf();
    Tree whole =
        parent instanceof MethodInvocationTree || parent instanceof VariableTree ? parent : tree;
    if (draft.mistakesIn(whole).isEmpty() && !comparesFreshColumn(tree, draft)) {
      return Optional.empty();
    }
    String repaired = rewritten(tree, draft);
    return Optional.of(
        Finding.at(
            tree,
            whole,
            draft,
            "Java's operators and equals see a Column as an object, and never the values in its"
                + " rows.\n"
                + "Call its methods instead: "
                + repaired.replaceAll("\\s*\\n\\s*", ""),
            List.of(
                new Fix("Use Column's methods", draft.start(tree), draft.end(tree), repaired))));
  }

  /** Two variables may well be compared, but a column that is made on the spot equals no other. */
  private static boolean comparesFreshColumn(Tree tree, Draft draft) {
    return (tree.getKind() == Tree.Kind.EQUAL_TO || tree.getKind() == Tree.Kind.NOT_EQUAL_TO)
        && operandsOf(tree, draft).stream()
            .anyMatch(
                operand ->
                    operand instanceof MethodInvocationTree call
                        && Set.of("col", "column", "lit", "expr").contains(Calls.nameOf(call)));
  }

  private static boolean isOperation(Tree tree, Draft draft) {
    List<? extends Tree> operands = operandsOf(tree, draft);
    boolean joinsText =
        tree.getKind() == Tree.Kind.PLUS
            && operands.stream().anyMatch(each -> draft.isA(each, "java.lang.String"));
    return !joinsText && operands.stream().anyMatch(each -> isColumn(each, draft));
  }

  private static boolean isColumn(Tree tree, Draft draft) {
    return tree instanceof ParenthesizedTree inner
        ? isColumn(inner.getExpression(), draft)
        : draft.isA(tree, "org.apache.spark.sql.Column") || isOperation(tree, draft);
  }

  private static List<? extends Tree> operandsOf(Tree tree, Draft draft) {
    return switch (tree) {
      case BinaryTree both when METHODS.containsKey(tree.getKind()) ->
          List.of(both.getLeftOperand(), both.getRightOperand());
      case UnaryTree one when METHODS.containsKey(tree.getKind()) -> List.of(one.getExpression());
      default ->
          Call.of(tree, draft)
              .filter(
                  call ->
                      call.name().equals("equals")
                          && call.arguments().size() == 1
                          && call.isOn("sql.Column"))
              .map(call -> List.of(call.receiver(), call.arguments().getFirst()))
              .orElse(List.of());
    };
  }

  private static String rewritten(Tree tree, Draft draft) {
    if (tree instanceof ParenthesizedTree inner && isOperation(inner.getExpression(), draft)) {
      return rewritten(inner.getExpression(), draft);
    }
    if (!isOperation(tree, draft)) {
      return draft.text(tree);
    }
    List<? extends Tree> operands = operandsOf(tree, draft);
    String method = METHODS.getOrDefault(tree.getKind(), "equalTo");
    String left = asColumn(operands.getFirst(), draft);
    if (operands.size() == 1) {
      return method + "(" + left + ")";
    }
    if (operands.getLast().getKind() == Tree.Kind.NULL_LITERAL) {
      return left + (method.equals("notEqual") ? ".isNotNull()" : ".isNull()");
    }
    boolean takesOnlyColumns = method.equals("and") || method.equals("or");
    String right =
        takesOnlyColumns
            ? asColumn(operands.getLast(), draft)
            : rewritten(operands.getLast(), draft);
    return left + "." + method + "(" + right + ")";
  }

  private static String asColumn(Tree operand, Draft draft) {
    return isColumn(operand, draft)
        ? rewritten(operand, draft)
        : "lit(" + draft.text(operand) + ")";
  }
}
