package dev.kindling.kernel.lesson;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.util.TreeScanner;
import dev.kindling.kernel.assist.Fix;
import dev.kindling.kernel.assist.Problem;
import dev.kindling.kernel.draft.Draft;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A call with a receiver, in a draft. */
record Call(MethodInvocationTree tree, MemberSelectTree select, Draft draft) {
  static Optional<Call> of(Tree tree, Draft draft) {
    return tree instanceof MethodInvocationTree call
            && call.getMethodSelect() instanceof MemberSelectTree select
        ? Optional.of(new Call(call, select, draft))
        : Optional.empty();
  }

  String name() {
    return select.getIdentifier().toString();
  }

  ExpressionTree receiver() {
    return select.getExpression();
  }

  List<? extends ExpressionTree> arguments() {
    return tree.getArguments();
  }

  /** Whether the receiver is of this class of Spark's, which is named without org.apache.spark. */
  boolean isOn(String className) {
    return draft.isA(receiver(), "org.apache.spark." + className);
  }

  /** The errors in the call itself, and not in the chain before it. */
  List<Draft.Mistake> mistakes() {
    return draft.mistakesIn(tree).stream()
        .filter(each -> each.focus() >= draft.end(receiver()))
        .toList();
  }

  /** A problem at the method's name, which explains the errors from there on. */
  Finding finding(String message, List<Fix> fixes) {
    int end = draft.end(select);
    return new Finding(
        new Problem(end - name().length(), end, message, fixes),
        draft.end(receiver()),
        draft.end(tree),
        mistakes().isEmpty() ? Finding.Effect.MISLEADS : Finding.Effect.DOES_NOT_COMPILE);
  }

  /** The expressions that a lambda gives back. */
  static List<ExpressionTree> resultsOf(LambdaExpressionTree lambda) {
    if (lambda.getBody() instanceof ExpressionTree result) {
      return List.of(result);
    }
    List<ExpressionTree> results = new ArrayList<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree instanceof ReturnTree exit && exit.getExpression() != null) {
          results.add(exit.getExpression());
        }
        return tree instanceof LambdaExpressionTree || tree instanceof ClassTree
            ? null
            : super.scan(tree, null);
      }
    }.scan(lambda.getBody(), null);
    return results;
  }

  /** The lambda that is its first argument, with or without a cast. */
  Optional<LambdaExpressionTree> lambda() {
    Tree first = arguments().isEmpty() ? null : arguments().getFirst();
    while (first instanceof TypeCastTree || first instanceof ParenthesizedTree) {
      first =
          first instanceof TypeCastTree cast
              ? cast.getExpression()
              : ((ParenthesizedTree) first).getExpression();
    }
    return first instanceof LambdaExpressionTree lambda ? Optional.of(lambda) : Optional.empty();
  }
}
