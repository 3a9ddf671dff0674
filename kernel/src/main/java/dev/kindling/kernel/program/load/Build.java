package dev.kindling.kernel.program.load;

import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.shell.CellFailure;
import dev.kindling.kernel.shell.MainMethod;
import dev.kindling.kernel.source.CellText;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A program in the form of jars.
 *
 * @param jars the program's own comes first
 * @param mainClasses where to look for {@code main}, in order
 * @param isPassedOver whether a class in the jars is a bundled copy of Spark's or Scala's
 * @param rewrite what is done to a class as it is loaded
 * @param source the text, if the program came as text
 */
record Build(
    List<Path> jars,
    List<String> mainClasses,
    Predicate<String> isPassedOver,
    UnaryOperator<byte[]> rewrite,
    Optional<CellText> source) {
  /** The {@code main} of the first of its main classes that has one. */
  MainMethod mainIn(ClassLoader loader) throws CellFailure {
    for (String name : mainClasses) {
      Optional<MainMethod> main = MainMethod.of(load(name, loader));
      if (main.isPresent()) {
        return main.get();
      }
    }
    String place = mainClasses.isEmpty() ? "this file" : String.join(" or ", mainClasses);
    throw refusal("There is no method main(String[]) in " + place + ".");
  }

  private static Class<?> load(String name, ClassLoader loader) throws CellFailure {
    try {
      return Class.forName(name, false, loader);
    } catch (ClassNotFoundException e) {
      throw refusal(
          "There is no class " + name + " in the jar. Give its full name, with the package.");
    }
  }

  /** A refusal to run a program at all. */
  static CellFailure refusal(String reason) {
    return new CellFailure(Output.Failure.of("Cannot run the program", reason));
  }
}
