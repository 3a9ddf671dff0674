package dev.kindling.kernel.lesson;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.Tree;
import dev.kindling.kernel.draft.Draft;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.type.DeclaredType;

/**
 * A call of a Dataset's method that takes a function.
 *
 * @param function the name of Spark's interface for it
 * @param inputs the type arguments of that interface, but for the result's
 */
record TypedCall(Call call, String function, List<String> inputs) {
  private static final Map<String, String> OF_DATASETS =
      Map.of(
          "filter", "FilterFunction",
          "flatMap", "FlatMapFunction",
          "foreach", "ForeachFunction",
          "foreachPartition", "ForeachPartitionFunction",
          "groupByKey", "MapFunction",
          "map", "MapFunction",
          "mapPartitions", "MapPartitionsFunction",
          "reduce", "ReduceFunction");
  private static final Map<String, String> OF_GROUPS =
      Map.of(
          "flatMapGroups", "FlatMapGroupsFunction",
          "mapGroups", "MapGroupsFunction",
          "mapValues", "MapFunction",
          "reduceGroups", "ReduceFunction");

  static Optional<TypedCall> of(Call call) {
    boolean onGroups = OF_GROUPS.containsKey(call.name());
    String function = (onGroups ? OF_GROUPS : OF_DATASETS).get(call.name());
    if (function == null
        || call.arguments().isEmpty()
        || !call.isOn(onGroups ? "sql.KeyValueGroupedDataset" : "sql.Dataset")) {
      return Optional.empty();
    }
    List<String> types = typeArgumentsOf(call.receiver(), call.draft());
    if (types.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new TypedCall(
            call, function, function.contains("Groups") ? types : List.of(types.getLast())));
  }

  static List<String> typeArgumentsOf(Tree tree, Draft draft) {
    return draft.typeOf(tree).orElse(null) instanceof DeclaredType type
        ? type.getTypeArguments().stream().map(Draft::shortName).toList()
        : List.of();
  }

  ExpressionTree argument() {
    return call.arguments().getFirst();
  }

  boolean lacksCast() {
    return argument() instanceof LambdaExpressionTree || argument() instanceof MemberReferenceTree;
  }

  boolean needsEncoder() {
    return function.contains("Map");
  }

  boolean givesIterator() {
    return function.startsWith("Flat") || function.startsWith("MapPartitions");
  }

  /** The cast for a function with this result, which one that needs no encoder ignores. */
  String cast(String result) {
    return "("
        + function
        + "<"
        + String.join(", ", inputs)
        + (needsEncoder() ? ", " + result : "")
        + ">)";
  }
}
