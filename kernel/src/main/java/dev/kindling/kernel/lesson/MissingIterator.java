package dev.kindling.kernel.lesson;

import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.util.TreePath;
import dev.kindling.kernel.assist.Fix;
import dev.kindling.kernel.draft.Draft;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.type.ArrayType;

/** Spark's flatMap takes an iterator, where Scala's takes any collection and Java's a stream. */
final class MissingIterator implements Lesson {
  private static final Pattern TAKES_ITERATOR = Pattern.compile("flatMap\\w*|mapPartitions\\w*");

  @Override
  public Optional<Finding> examine(TreePath path, Draft draft) {
    Call call = Call.of(path.getLeaf(), draft).filter(MissingIterator::isSuspect).orElse(null);
    if (call == null) {
      return Optional.empty();
    }
    List<Fix> repairs =
        call.lambda().map(Call::resultsOf).orElse(List.of()).stream()
            .flatMap(result -> repair(result, draft).stream())
            .toList();
    if (repairs.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        call.finding(
            "The function of "
                + call.name()
                + " must give an Iterator, not a list, an array or a stream.\n"
                + "End it with .iterator(), as in line -> Arrays.asList(line.split(\""
                + " \")).iterator()",
            List.of(joined(repairs, draft.cell().source()))));
  }

  private static boolean isSuspect(Call call) {
    return TAKES_ITERATOR.matcher(call.name()).matches()
        && !call.mistakes().isEmpty()
        && Stream.of("api.java.JavaRDDLike", "sql.Dataset", "sql.KeyValueGroupedDataset")
            .anyMatch(call::isOn);
  }

  private static Optional<Fix> repair(ExpressionTree result, Draft draft) {
    String text = draft.text(result);
    String whole =
        result instanceof ConditionalExpressionTree || result instanceof TypeCastTree
            ? "(" + text + ")"
            : text;
    return draft
        .typeBeforeError(result)
        .map(
            type ->
                switch (type) {
                  case ArrayType _ -> "Arrays.stream(" + text + ")";
                  default ->
                      draft.isA(type, "java.lang.Iterable")
                              || draft.isA(type, "java.util.stream.BaseStream")
                          ? whole
                          : null;
                })
        .map(
            source ->
                new Fix(
                    "Add .iterator()",
                    draft.start(result),
                    draft.end(result),
                    source + ".iterator()"));
  }

  /** A lambda may have several returns, and one repair mends them all. */
  private static Fix joined(List<Fix> repairs, String source) {
    String repaired = source;
    for (Fix repair : repairs.reversed()) {
      repaired = repair.applyTo(repaired);
    }
    int start = repairs.getFirst().start();
    int end = repairs.getLast().end();
    return new Fix(
        repairs.getFirst().title(),
        start,
        end,
        repaired.substring(start, end + repaired.length() - source.length()));
  }
}
