package dev.kindling.kernel.export.bind;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import dev.kindling.kernel.export.read.Calls;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the expressions that give the same unchangeable value in every JVM. */
final class Literals {
  private static final Set<String> COLLECTIONS =
      Set.of("java.util.List", "java.util.Set", "java.util.Map");

  private Literals() {}

  static boolean isLiteral(@Nullable ExpressionTree expression, BoundCode code) {
    return switch (expression) {
      case LiteralTree _ -> true;
      case ParenthesizedTree inner -> isLiteral(inner.getExpression(), code);
      case UnaryTree signed -> isLiteral(signed.getExpression(), code);
      case BinaryTree operation ->
          isLiteral(operation.getLeftOperand(), code)
              && isLiteral(operation.getRightOperand(), code);
      case MethodInvocationTree call ->
          isCollectionFactory(call, code)
              && call.getArguments().stream().allMatch(element -> isLiteral(element, code));
      case null, default -> false;
    };
  }

  private static boolean isCollectionFactory(MethodInvocationTree call, BoundCode code) {
    return Calls.nameOf(call).equals("of")
        && Calls.receiverOf(call)
            .map(Tree::toString)
            .filter(name -> !code.environment().types().containsKey(name))
            .flatMap(code.imports()::find)
            .filter(COLLECTIONS::contains)
            .isPresent();
  }
}
