package dev.kindling.kernel.lesson;

import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.util.TreePath;
import dev.kindling.kernel.assist.Fix;
import dev.kindling.kernel.draft.Draft;
import java.util.Optional;
import javax.lang.model.SourceVersion;

/** A bare lambda fits both the Java and the Scala overload of a Dataset's method. */
final class AmbiguousLambda implements Lesson {
  @Override
  public Optional<Finding> examine(TreePath path, Draft draft) {
    return Call.of(path.getLeaf(), draft)
        .flatMap(TypedCall::of)
        .filter(typed -> typed.lacksCast() && isAmbiguous(typed))
        .map(AmbiguousLambda::explain);
  }

  /** The embedded engine has no overloads for Scala, so there the lambda's form has to tell. */
  private static boolean isAmbiguous(TypedCall typed) {
    Call call = typed.call();
    if (!call.draft().renamer().hasRenames()) {
      return call.mistakes().stream()
          .anyMatch(
              each ->
                  each.code().endsWith("ref.ambiguous")
                      && each.focus() < call.draft().start(typed.argument()));
    }
    return call.mistakes().isEmpty()
        && typed.argument() instanceof LambdaExpressionTree lambda
        && !Call.resultsOf(lambda).isEmpty()
        && lambda.getParameters().stream()
            .allMatch(each -> SourceVersion.isName(call.draft().text(each)));
  }

  private static Finding explain(TypedCall typed) {
    Call call = typed.call();
    Optional<String> result =
        typed.needsEncoder()
            ? TypedCall.typeArgumentsOf(call.arguments().getLast(), call.draft()).stream()
                .findFirst()
            : Optional.of("");
    String cast = typed.cast(result.orElse("Result"));
    int start = call.draft().start(typed.argument());
    String opening =
        call.draft().renamer().hasRenames() ? "This compiles here, but not on Spark. There a" : "A";
    return call.finding(
        opening
            + " Dataset has one "
            + call.name()
            + " for Java and one for Scala, and this function fits both.\n"
            + "Say which with a cast: "
            + call.name()
            + "("
            + cast
            + " …)",
        result.map(_ -> new Fix("Cast to " + typed.function(), start, start, cast + " ")).stream()
            .toList());
  }
}
