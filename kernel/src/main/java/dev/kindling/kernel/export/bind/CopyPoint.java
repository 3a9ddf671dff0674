package dev.kindling.kernel.export.bind;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import dev.kindling.kernel.export.read.Calls;
import dev.kindling.kernel.export.read.Fragment;
import dev.kindling.kernel.export.read.Use;
import java.util.List;
import java.util.Optional;

/** Finds the statement before which a variable has the value that a function in it is made with. */
final class CopyPoint {
  private CopyPoint() {}

  /** The statement for one use in a function, given all writes of the variable in the same code. */
  static TreePath of(Closures closures, Use use, CellVariable variable, List<Access> writes) {
    Fragment fragment = closures.code().fragment();
    return statementAround(closures.enclosing(use.path()).getLast())
        .filter(
            statement ->
                writes.stream().allMatch(write -> leavesAlone(write, use, statement, fragment)))
        .orElseThrow(
            () ->
                fragment.refusal(
                    use.tree(),
                    "the variable '"
                        + variable.name()
                        + "' is changed by the same statement in which a function uses it. Copy it"
                        + " into a variable that never changes, and use that here."));
  }

  private static boolean leavesAlone(Access write, Use use, TreePath statement, Fragment fragment) {
    Tree tree = statement.getLeaf();
    if (!isWithin(write.use().path(), tree)) {
      return true;
    }
    if (write.site() != Timing.NOW
        || tree instanceof ForLoopTree
        || tree instanceof WhileLoopTree
        || tree instanceof DoWhileLoopTree) {
      return false;
    }
    Tree writing = write.use().write().map(TreePath::getLeaf).orElse(write.use().parent());
    boolean isInALaterBranch =
        fragment.start(writing) > fragment.start(use.tree())
            && !statementAround(write.use().path()).orElseThrow().getLeaf().equals(tree);
    return isWithin(use.path(), writing) || isInALaterBranch;
  }

  private static boolean isWithin(TreePath path, Tree tree) {
    return Calls.upFrom(path).anyMatch(each -> each.getLeaf().equals(tree));
  }

  private static Optional<TreePath> statementAround(TreePath path) {
    return Calls.upFrom(path).filter(CopyPoint::canFollowADeclaration).findFirst();
  }

  private static boolean canFollowADeclaration(TreePath path) {
    Tree tree = path.getLeaf();
    return tree instanceof StatementTree
        && switch (Calls.parentOf(path).getLeaf()) {
          case ForLoopTree loop -> loop.getStatement().equals(tree);
          case TryTree _, LabeledStatementTree _, ClassTree _, NewClassTree _ -> false;
          default -> true;
        };
  }
}
