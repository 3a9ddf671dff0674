package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.Functions;
import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Notation;
import dev.kindling.engine.sql.plan.Operation;
import dev.kindling.engine.sql.type.Atomic;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** {@code grouping} and {@code grouping_id}, which are only markers until the sets are known. */
final class GroupingFunctions {
  private static final String OF_ONE = "grouping";
  private static final String OF_ALL = "grouping_id";

  private GroupingFunctions() {}

  static Expr marker(String function, List<Expr> arguments) {
    if (function.equals(OF_ONE) && arguments.size() != 1) {
      throw QueryException.analysis(
          "WRONG_NUM_ARGS.WITHOUT_SUGGESTION", "grouping takes one column.");
    }
    Operation.Kernel never =
        (_, _) -> {
          throw new IllegalStateException(function + " has no groups");
        };
    var operation =
        new Operation(
            function, null, Set.of(Operation.Trait.NEVER_FOLDED), Notation.call(function), never);
    return new Apply(
        operation, arguments, function.equals(OF_ONE) ? Atomic.BYTE : Atomic.LONG, false);
  }

  static boolean isMarker(Expr expr) {
    return expr instanceof Apply call && (call.is(OF_ONE) || call.is(OF_ALL));
  }

  static Expr valueOf(Apply marker, GroupKeys keys, Functions functions) {
    int count = keys.definitions().size();
    List<Integer> places = marker.arguments().stream().map(keys::placeOf).toList();
    if (marker.is(OF_ALL)) {
      if (!places.isEmpty() && !places.equals(IntStream.range(0, count).boxed().toList())) {
        throw QueryException.analysis(
            "GROUPING_ID_COLUMN_MISMATCH",
            "grouping_id takes all grouping columns in their order, or none.");
      }
      return keys.setId();
    }
    if (places.getFirst() < 0) {
      throw QueryException.analysis(
          "GROUPING_COLUMN_MISMATCH",
          Checks.quoted(marker.argument(0)) + " is no grouping column.");
    }
    Expr shifted = functions.call(">>", keys.setId(), Literal.of(count - 1 - places.getFirst()));
    return functions.coerce(functions.call("&", shifted, Literal.of(1L)), Atomic.BYTE);
  }
}
