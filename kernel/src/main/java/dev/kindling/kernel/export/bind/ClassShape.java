package dev.kindling.kernel.export.bind;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import dev.kindling.kernel.export.read.Calls;
import dev.kindling.kernel.export.read.Use;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/** Which classes can be given a variable's value in their constructors, and keep it in a field. */
final class ClassShape {
  private static final Pattern FUNCTION =
      Pattern.compile("\\w*Function\\d?|Partitioner|Comparator");

  /** Interfaces through which nothing becomes serializable. */
  private static final Set<String> PLAIN =
      Set.of(
          "Runnable",
          "Callable",
          "Supplier",
          "Consumer",
          "Predicate",
          "Iterator",
          "Iterable",
          "AutoCloseable");

  private ClassShape() {}

  /** The reason, to follow the class's name, for which a field would not do for this use. */
  static Optional<String> whyItCannotHold(ClassTree type, Use use) {
    List<String> supertypes = Calls.supertypesOf(type);
    if (type.getKind() != Tree.Kind.CLASS) {
      return Optional.of("which cannot be given a further field");
    }
    if (supertypes.stream().noneMatch(FUNCTION.asMatchPredicate())
        && !PLAIN.containsAll(supertypes)) {
      return Optional.of("whose objects may travel as records, and would take it along");
    }
    Tree member = Calls.upFrom(use.path()).toList().reversed().get(1).getLeaf();
    if (!(member instanceof MethodTree method)
        || method.getModifiers().getFlags().contains(Modifier.STATIC)) {
      return Optional.of("outside its instance methods");
    }
    return Optional.empty();
  }
}
