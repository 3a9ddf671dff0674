package dev.kindling.kernel.lesson;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.TreePath;
import dev.kindling.kernel.assist.Fix;
import dev.kindling.kernel.draft.Draft;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** JJava and IJava give their cells some methods that Kindling does not. */
final class OtherKernelsCall implements Lesson {
  private static final Set<String> PRINTING = Set.of("print", "printf", "println");
  private static final Map<String, String> INSTEAD =
      Map.of(
          "render", "Pass the value to display(value), or to display(text, \"text/html\").",
          "updateDisplay", "Call display again, which adds an output.",
          "eval", "%load FILE runs code that is kept elsewhere.",
          "lineMagic", "Write the magic on a line at the top of a cell.",
          "cellMagic", "Write the magic on a line at the top of a cell.");

  @Override
  public Optional<Finding> examine(TreePath path, Draft draft) {
    if (!(path.getLeaf() instanceof MethodInvocationTree call
            && call.getMethodSelect() instanceof IdentifierTree method)
        || draft.mistakesIn(call).isEmpty()) {
      return Optional.empty();
    }
    String name = method.getName().toString();
    if (draft.declaresMethod(name)) {
      return Optional.empty();
    }
    // Spark has a printf too, for columns.
    if (PRINTING.contains(name)
        && call.getArguments().stream()
            .noneMatch(each -> draft.isA(each, "org.apache.spark.sql.Column"))) {
      var fix =
          new Fix(
              "Call System.out." + name, draft.start(method), draft.start(method), "System.out.");
      return Optional.of(
          Finding.at(
              method,
              call,
              draft,
              "Here a cell prints as a Java program does, with System.out." + name + ".",
              List.of(fix)));
    }
    return Optional.ofNullable(INSTEAD.get(name))
        .filter(_ -> !draft.mistakesIn(method).isEmpty())
        .map(
            advice ->
                Finding.at(
                    method,
                    method,
                    draft,
                    name + " belongs to JJava and IJava, and Kindling lacks it. " + advice,
                    List.of()));
  }
}
