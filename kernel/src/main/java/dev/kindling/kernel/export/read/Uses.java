package dev.kindling.kernel.export.read;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The names in a fragment.
 *
 * @param free those that it takes from outside, in order
 * @param locals the declaration behind each identifier that is one of its own variables
 * @param declared the names of its own variables, at any depth
 * @param patterns those of them that {@code instanceof} declares, which can outlive a statement
 * @param helperCalls the statements that draw a picture; nothing in them is counted
 * @param displays the calls that show a table, whose rows a job can print
 */
public record Uses(
    List<Use> free,
    Map<Tree, VariableTree> locals,
    Set<String> declared,
    Set<String> patterns,
    List<TreePath> helperCalls,
    List<MethodInvocationTree> displays) {
  /** Scans a fragment of the indexed notebook. */
  public static Uses in(Fragment fragment, ClassIndex index) {
    var uses =
        new Uses(
            new ArrayList<>(),
            new HashMap<>(),
            new HashSet<>(),
            new HashSet<>(),
            new ArrayList<>(),
            new ArrayList<>());
    new UseScanner(fragment, index, uses).scan(fragment.path(), null);
    return uses;
  }
}
