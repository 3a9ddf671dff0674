package dev.kindling.kernel.export.read;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** The kernel runs the {@code main} of a cell that holds only declarations. A job must call it. */
final class PastedMain {
  private record Found(String receiver, int parameters) {}

  private PastedMain() {}

  /** The statement that calls it, if the cell has one. */
  static Optional<String> callIn(List<Fragment> cell, Scaffold scaffold) {
    List<Found> found = new ArrayList<>();
    for (Fragment fragment : cell) {
      switch (fragment.tree()) {
        case MethodTree method when isMain(method) ->
            found.add(new Found("", method.getParameters().size()));
        case ClassTree type -> found.addAll(mainsOf(type));
        case MethodTree _ -> {}
        case VariableTree variable when !variable.getName().contentEquals(scaffold.unused()) -> {}
        default -> {
          return Optional.empty();
        }
      }
    }
    return found.stream()
        .max(Comparator.comparingInt(Found::parameters))
        .map(
            main ->
                main.receiver()
                    + "main("
                    + (main.parameters() == 0 ? "" : scaffold.arguments())
                    + ");");
  }

  private static List<Found> mainsOf(ClassTree type) {
    List<Found> found = new ArrayList<>();
    for (Tree member : type.getMembers()) {
      if (member instanceof MethodTree method && isMain(method) && !has(Modifier.PRIVATE, method)) {
        boolean isStatic = has(Modifier.STATIC, method);
        String receiver = (isStatic ? "%s." : "new %s().").formatted(type.getSimpleName());
        found.add(new Found(receiver, method.getParameters().size()));
      }
    }
    return found;
  }

  private static boolean has(Modifier modifier, MethodTree method) {
    return method.getModifiers().getFlags().contains(modifier);
  }

  private static boolean isMain(MethodTree method) {
    String parameters =
        method.getParameters().stream()
            .map(parameter -> parameter.getType().toString())
            .collect(Collectors.joining(","));
    return method.getName().contentEquals("main")
        && String.valueOf(method.getReturnType()).equals("void")
        && parameters.matches("|(?:java\\.lang\\.)?String\\[]");
  }
}
