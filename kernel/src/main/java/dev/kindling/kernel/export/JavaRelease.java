package dev.kindling.kernel.export;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.TreePathScanner;
import dev.kindling.kernel.export.read.Calls;
import dev.kindling.kernel.export.read.Javac;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.ElementKind;
import org.jspecify.annotations.Nullable;

/** Finds the oldest Java that a job can be built for, without Spark's classes at hand. */
final class JavaRelease {
  static final int OLDEST = 17;
  private static final int SEQUENCED_COLLECTIONS = 21;
  private static final int NEWEST = 25;

  /** Lists gained these in Java 21, and javac cannot know a list that Spark returns. */
  private static final Set<String> OF_SEQUENCES = Set.of("getFirst", "getLast", "reversed");

  private JavaRelease() {}

  /** The first release under which javac finds no fault that it does not find under the newest. */
  static int lowestFor(String source, Javac javac) {
    Javac.Unit newest = javac.analyze(source, NEWEST);
    Set<String> forLackOfSpark = faultsIn(newest);
    int oldest = callsSequenceOfUnknownType(newest) ? SEQUENCED_COLLECTIONS : OLDEST;
    return IntStream.of(OLDEST, SEQUENCED_COLLECTIONS)
        .filter(
            release ->
                release >= oldest
                    && forLackOfSpark.containsAll(faultsIn(javac.analyze(source, release))))
        .findFirst()
        .orElse(NEWEST);
  }

  private static Set<String> faultsIn(Javac.Unit unit) {
    return unit.errors().stream()
        .map(error -> error.getPosition() + error.getCode())
        .collect(Collectors.toSet());
  }

  private static boolean mayBeOfASequence(MethodInvocationTree call) {
    return OF_SEQUENCES.contains(Calls.nameOf(call))
        && call.getArguments().isEmpty()
        && !call.toString().matches("(?is).*compar.*\\.reversed\\(\\)");
  }

  private static boolean callsSequenceOfUnknownType(Javac.Unit unit) {
    var finder =
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
          private boolean found;

          @Override
          public @Nullable Void visitMethodInvocation(
              MethodInvocationTree call, @Nullable Void unused) {
            if (mayBeOfASequence(call)) {
              var method = unit.trees().getElement(getCurrentPath());
              found |= method == null || method.getKind() != ElementKind.METHOD;
            }
            return super.visitMethodInvocation(call, null);
          }
        };
    finder.scan(unit.tree(), null);
    return finder.found;
  }
}
