package dev.kindling.kernel.export.read;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Parses a snippet, and spells out what JShell lets a cell leave unsaid. */
public final class FragmentParser {
  /** Calls that are known to give a value, which spares them the question at run time. */
  private static final Set<String> WITH_VALUE =
      Set.of(
          "collect",
          "collectAsMap",
          "count",
          "countByKey",
          "countByValue",
          "first",
          "getNumPartitions",
          "size",
          "take",
          "toDebugString",
          "toList",
          "toString",
          "top");

  private final Javac javac;
  private final Scaffold scaffold;

  /** A parser whose additions use these names. */
  public FragmentParser(Javac javac, Scaffold scaffold) {
    this.javac = javac;
    this.scaffold = scaffold;
  }

  /** The snippet's fragments. There are several if it declares several variables. */
  public List<Fragment> parse(String source, Origin origin) {
    return asWritten(source, origin)
        .or(() -> asWritten(source + ";", origin))
        .or(() -> asWritten("Object " + scaffold.unused() + " = " + source, origin))
        .orElseThrow(() -> origin.refusal("this is not valid Java."));
  }

  /** The same for a cell's last snippet with no semicolon, whose value is printed. */
  List<Fragment> parseLast(String source, Origin origin) {
    Javac.Unit unit = javac.parse("class Cell { Object value = " + source + "\n; }");
    if (!unit.errors().isEmpty() || membersOf(unit).size() != 1) {
      return parse(source, origin);
    }
    return parse(
        switch (((VariableTree) membersOf(unit).getFirst()).getInitializer()) {
          case SwitchExpressionTree _ -> source;
          case MethodInvocationTree call when isPrinting(call) || Calls.isHelper(call) -> source;
          case MethodInvocationTree call when !WITH_VALUE.contains(Calls.nameOf(call)) ->
              scaffold.showIfAny() + "(() -> " + source + ");";
          default -> scaffold.show() + "(" + source + ");";
        },
        origin);
  }

  private static boolean isPrinting(MethodInvocationTree call) {
    return call.getMethodSelect().toString().matches("(?:System\\.(?:out|err)|IO)\\.print(?:ln)?");
  }

  private Optional<List<Fragment>> asWritten(String source, Origin origin) {
    Javac.Unit unit = javac.parse("class Cell { void run() { " + source + "\n} }");
    List<? extends Tree> trees;
    if (unit.errors().isEmpty()) {
      trees = ((MethodTree) membersOf(unit).getFirst()).getBody().getStatements();
    } else {
      unit = javac.parse("class Cell { " + source + "\n}");
      if (!unit.errors().isEmpty()) {
        return Optional.empty();
      }
      trees = membersOf(unit);
    }
    List<Fragment> fragments = new ArrayList<>();
    for (Tree tree : trees) {
      if (!(tree instanceof EmptyStatementTree)) {
        fragments.add(new Fragment(unit, tree, origin));
      }
    }
    return Optional.of(fragments);
  }

  private static List<? extends Tree> membersOf(Javac.Unit unit) {
    return ((ClassTree) unit.tree().getTypeDecls().getFirst()).getMembers();
  }
}
