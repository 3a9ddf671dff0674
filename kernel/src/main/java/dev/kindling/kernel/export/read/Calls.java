package dev.kindling.kernel.export.read;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Small questions about the syntax of calls and types. */
public final class Calls {
  private static final Set<String> HELPERS =
      Set.of(
          "chart",
          "compare",
          "compareRuns",
          "display",
          "follow",
          "hotSpots",
          "partitions",
          "plan",
          "repartitionVsCoalesce",
          "scaleUp",
          "whatIf");
  private static final Set<String> HELPERS_ARGUMENTS = Set.of("sampleByJoinKey", "variant");

  private Calls() {}

  /** The name of the method that is called. */
  public static String nameOf(MethodInvocationTree call) {
    return simpleName(call.getMethodSelect());
  }

  /** What stands before the dot of a call. */
  public static Optional<ExpressionTree> receiverOf(MethodInvocationTree call) {
    return call.getMethodSelect() instanceof MemberSelectTree select
        ? Optional.of(select.getExpression())
        : Optional.empty();
  }

  /** Whether it has the form of a call to one of the helpers that draw pictures. */
  public static boolean isHelper(MethodInvocationTree call) {
    return receiverOf(call).isEmpty() && HELPERS.contains(nameOf(call)) && !comparesTwoValues(call);
  }

  /** Whether it has the form of a call that makes an argument for such a helper. */
  static boolean makesHelpersArgument(Tree tree) {
    return tree instanceof MethodInvocationTree call
        && receiverOf(call).isEmpty()
        && HELPERS_ARGUMENTS.contains(nameOf(call));
  }

  /** As a comparator's own method does, or Integer's when it is imported. */
  private static boolean comparesTwoValues(MethodInvocationTree call) {
    return nameOf(call).equals("compare")
        && call.getArguments().size() == 2
        && call.getArguments().stream().noneMatch(Calls::makesHelpersArgument);
  }

  /** The last word of a name or type, without type arguments. Other trees have none. */
  public static String simpleName(@Nullable Tree name) {
    return switch (name) {
      case IdentifierTree identifier -> identifier.getName().toString();
      case MemberSelectTree select -> select.getIdentifier().toString();
      case ParameterizedTypeTree generic -> simpleName(generic.getType());
      case null, default -> "";
    };
  }

  /** The simple names of what a class extends and implements. */
  public static List<String> supertypesOf(ClassTree type) {
    return Stream.<Tree>concat(
            Stream.ofNullable(type.getExtendsClause()), type.getImplementsClause().stream())
        .map(Calls::simpleName)
        .toList();
  }

  /** The path of the parent, which every tree below a fragment has. */
  public static TreePath parentOf(TreePath path) {
    return requireNonNull(path.getParentPath());
  }

  /** The path and those above it, innermost first, up to the fragment's own. */
  public static Stream<TreePath> upFrom(TreePath path) {
    return Stream.iterate(path, each -> each.getParentPath() != null, Calls::parentOf);
  }
}
