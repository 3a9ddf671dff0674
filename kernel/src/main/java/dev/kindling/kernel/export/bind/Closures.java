package dev.kindling.kernel.export.bind;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.kindling.kernel.export.read.Calls;
import dev.kindling.kernel.export.read.ClassIndex;
import dev.kindling.kernel.export.read.Scaffold;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells the timing of lambdas and objects from what they are handed to, without knowing types. */
record Closures(BoundCode code, ClassIndex index, Scaffold scaffold) {
  private static final Pattern SPARK_ONLY =
      Pattern.compile(
          "\\w+ToPair|(?:reduce|fold|aggregate|combine|sort)ByKey|(?:map|flatMap)Values|mapPartitions\\w*"
              + "|foreach(?:Partition)?|(?:key|sort|group|partition)By|takeOrdered|tree(?:Reduce|Aggregate)");
  private static final Pattern SHARED_NAME =
      Pattern.compile("map|flatMap|filter|reduce|fold|aggregate|min|max|top");
  private static final Pattern JDK_EAGER =
      Pattern.compile(
          "forEach(?:Remaining)?|removeIf|replaceAll|sort|compute(?:If\\w+)?|setAll|ifPresent\\w*|orElse(?:Get|Throw)");
  private static final Set<String> JDK_KEPT =
      Set.of("submit", "execute", "runAsync", "supplyAsync");

  /** Their methods wrap a function, whose timing is then that of the wrapper. */
  private static final Set<String> WRAPPERS = Set.of("Comparator", "Collectors");

  /** The timing of a tree within the fragment. */
  Timing around(TreePath path) {
    Timing timing = Timing.NOW;
    for (TreePath closure : enclosing(path).reversed()) {
      timing = timing.then(ofClosure(closure));
    }
    return timing;
  }

  /** The lambdas and classes that a tree is in, innermost first, but for the fragment itself. */
  List<TreePath> enclosing(TreePath path) {
    return Calls.upFrom(path)
        .filter(
            each ->
                each.getLeaf() instanceof LambdaExpressionTree
                    || each.getLeaf() instanceof ClassTree)
        .filter(each -> !each.getLeaf().equals(code.fragment().tree()))
        .toList();
  }

  /** The timing of the methods of an object that is made here. */
  Timing ofObject(TreePath creation) {
    return byDestination(creation) == Timing.TASK ? Timing.TASK : Timing.UNKNOWN;
  }

  private Timing ofClosure(TreePath closure) {
    if (closure.getLeaf() instanceof LambdaExpressionTree) {
      return byDestination(closure);
    }
    TreePath parent = Calls.parentOf(closure);
    if (!(parent.getLeaf() instanceof NewClassTree anonymous)) {
      return Timing.UNKNOWN;
    }
    return code.imports().staysOnTheDriver(anonymous.getIdentifier())
        ? Timing.KEPT
        : ofObject(parent);
  }

  private Timing byDestination(TreePath function) {
    TreePath parent = Calls.parentOf(function);
    return switch (parent.getLeaf()) {
      case ParenthesizedTree _ -> byDestination(parent);
      // A cast can make it serializable, so its destination's type no longer tells.
      case TypeCastTree _ -> byDestination(parent) == Timing.TASK ? Timing.TASK : Timing.UNKNOWN;
      case VariableTree variable when code.imports().staysOnTheDriver(variable.getType()) ->
          Timing.KEPT;
      case NewClassTree creation when code.imports().staysOnTheDriver(creation.getIdentifier()) ->
          Timing.KEPT;
      case MethodInvocationTree call when call.getArguments().contains(function.getLeaf()) ->
          asArgumentOf(parent);
      default -> Timing.UNKNOWN;
    };
  }

  private Timing asArgumentOf(TreePath path) {
    var call = (MethodInvocationTree) path.getLeaf();
    String name = Calls.nameOf(call);
    ExpressionTree receiver = Calls.receiverOf(call).orElse(null);
    if (receiver == null) {
      return name.equals(scaffold.showIfAny()) ? Timing.EAGER : Timing.UNKNOWN;
    }
    if (Receivers.isStream(receiver)) {
      return endsInResult(path) ? Timing.EAGER : Timing.KEPT;
    }
    if (Receivers.isSparks(receiver, code)) {
      return Timing.TASK;
    }
    if (WRAPPERS.contains(Calls.simpleName(startOf(call)))) {
      Timing wrapper = byDestination(chainFrom(path).getLast());
      return wrapper == Timing.EAGER ? wrapper : Timing.KEPT;
    }
    return index.hasMethod(name) ? Timing.UNKNOWN : byName(name, path);
  }

  private static Timing byName(String name, TreePath call) {
    // If the function is used up at once, it is all the same whether Spark or the JDK calls it.
    if (SPARK_ONLY.matcher(name).matches()
        || (SHARED_NAME.matcher(name).matches() && endsInResult(call))) {
      return Timing.TASK;
    }
    if (JDK_EAGER.matcher(name).matches()) {
      return Timing.EAGER;
    }
    return JDK_KEPT.contains(name) ? Timing.KEPT : Timing.UNKNOWN;
  }

  private static boolean endsInResult(TreePath call) {
    return chainFrom(call).stream()
        .anyMatch(
            link -> Receivers.givesResult(Calls.nameOf((MethodInvocationTree) link.getLeaf())));
  }

  /** A call, and those that follow it after dots. */
  private static List<TreePath> chainFrom(TreePath call) {
    List<TreePath> links = new ArrayList<>(List.of(call));
    TreePath dot = Calls.parentOf(call);
    if (dot.getLeaf() instanceof MemberSelectTree
        && Calls.parentOf(dot).getLeaf() instanceof MethodInvocationTree next
        && next.getMethodSelect().equals(dot.getLeaf())) {
      links.addAll(chainFrom(Calls.parentOf(dot)));
    }
    return links;
  }

  private static ExpressionTree startOf(ExpressionTree chain) {
    return chain instanceof MethodInvocationTree call
        ? Calls.receiverOf(call).map(Closures::startOf).orElse(chain)
        : chain;
  }
}
