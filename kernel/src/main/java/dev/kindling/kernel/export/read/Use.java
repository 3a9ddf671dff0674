package dev.kindling.kernel.export.read;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import java.util.Optional;

/**
 * A name that a fragment uses and does not declare.
 *
 * @param mayBePattern whether a pattern's variable of that name might be in scope
 */
public record Use(TreePath path, String name, Role role, boolean mayBePattern) {
  /** What the name can stand for, by where it is. */
  public enum Role {
    /** A variable, or else a type or package before a dot. */
    VALUE,
    TYPE,
    CALL
  }

  /** The identifier. */
  public Tree tree() {
    return path.getLeaf();
  }

  /** The tree around it. */
  public Tree parent() {
    return Calls.parentOf(path).getLeaf();
  }

  /** Whether a dot or {@code ::} follows it. */
  public boolean isQualifier() {
    return parent() instanceof MemberSelectTree || parent() instanceof MemberReferenceTree;
  }

  /** The assignment, increment or decrement of which it is the target. */
  public Optional<TreePath> write() {
    TreePath target = path;
    while (Calls.parentOf(target).getLeaf() instanceof ParenthesizedTree) {
      target = Calls.parentOf(target);
    }
    TreePath around = Calls.parentOf(target);
    boolean writes =
        switch (around.getLeaf()) {
          case AssignmentTree assignment -> assignment.getVariable().equals(target.getLeaf());
          case CompoundAssignmentTree update -> update.getVariable().equals(target.getLeaf());
          case UnaryTree step -> step.getKind().name().endsWith("CREMENT");
          default -> false;
        };
    return writes ? Optional.of(around) : Optional.empty();
  }

  /** The {@code new} that makes an object of exactly the class that it names. */
  public Optional<TreePath> instantiation() {
    TreePath type =
        parent() instanceof ParameterizedTypeTree generic && generic.getType().equals(tree())
            ? Calls.parentOf(path)
            : path;
    TreePath around = Calls.parentOf(type);
    return around.getLeaf() instanceof NewClassTree creation
            && creation.getIdentifier().equals(type.getLeaf())
            && creation.getClassBody() == null
        ? Optional.of(around)
        : Optional.empty();
  }
}
