package dev.kindling.engine.sql.plan;

import java.util.List;
import java.util.StringJoiner;

/** Writes a function with its window. */
record WindowText(ExprText text) {
  String write(WindowCall call) {
    List<String> partition = text.writeAll(call.partitionBy());
    List<String> order = text.writeOrders(call.orderBy());
    Frame frame = call.frame();
    if (text.isPlan()) {
      String bounds =
          boundInPlan(frame.lower(), "preceding") + ", " + boundInPlan(frame.upper(), "following");
      List<String> parts = Trees.concat(partition, order);
      parts.add(
          "specifiedwindowframe("
              + (frame.byRows() ? "RowFrame, " : "RangeFrame, ")
              + bounds
              + ")");
      boolean byOrder =
          call.function() instanceof Ranking ranking && ranking.kind().name().endsWith("RANK");
      return text.write(
              byOrder
                  ? call.function().withChildren(SortOrder.keys(call.orderBy()))
                  : call.function())
          + " windowspecdefinition("
          + String.join(", ", parts)
          + ")";
    }
    var spec = new StringJoiner(" ", " OVER (", ")");
    if (!partition.isEmpty()) {
      spec.add("PARTITION BY " + String.join(", ", partition));
    }
    if (!order.isEmpty()) {
      spec.add("ORDER BY " + String.join(", ", order));
    }
    spec.add(frame.byRows() ? "ROWS BETWEEN" : "RANGE BETWEEN");
    spec.add(bound(frame.lower(), "PRECEDING")).add("AND").add(bound(frame.upper(), "FOLLOWING"));
    return text.write(call.function()) + spec;
  }

  private String bound(Frame.Bound bound, String side) {
    return switch (bound) {
      case Frame.Edge edge -> edge == Frame.Edge.UNBOUNDED ? "UNBOUNDED " + side : "CURRENT ROW";
      case Frame.RowOffset(int rows, boolean preceding) ->
          preceding ? -rows + " PRECEDING" : rows + " FOLLOWING";
      case Frame.KeyOffset range ->
          range.offset() instanceof Apply negated && negated.is("negative")
              ? text.write(negated.argument(0)) + " PRECEDING"
              : text.write(range.offset()) + " FOLLOWING";
    };
  }

  private String boundInPlan(Frame.Bound bound, String side) {
    return switch (bound) {
      case Frame.Edge edge ->
          edge == Frame.Edge.UNBOUNDED ? "unbounded" + side + "$()" : "currentrow$()";
      case Frame.RowOffset(int rows, boolean _) -> Integer.toString(rows);
      case Frame.KeyOffset range -> text.write(range.offset());
    };
  }
}
