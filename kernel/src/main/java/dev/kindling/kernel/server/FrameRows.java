package dev.kindling.kernel.server;

import static java.util.Objects.requireNonNull;

import dev.kindling.api.engine.Frame;
import dev.kindling.visualizers.charting.ListedRows;
import dev.kindling.visualizers.charting.Rows;
import dev.kindling.visualizers.charting.Values;
import dev.kindling.visualizers.picture.TableColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A DataFrame's rows in some order. Jobs do the counting, so few rows reach the driver. */
record FrameRows(Frame frame, List<TableColumn> columns, List<Frame.SortKey> order)
    implements Rows {
  @Override
  public long count() {
    return Long.parseLong(requireNonNull(aggregate(List.of("count(1)")).getFirst()));
  }

  @Override
  public List<List<@Nullable String>> first(List<Integer> wanted, int count) {
    return order.isEmpty()
        ? only(wanted).rows(List.of(), 0, count)
        : new ListedRows(columns, frame.rows(order, 0, count)).first(wanted, count);
  }

  @Override
  public List<List<@Nullable String>> sample(List<Integer> wanted, double share) {
    List<List<@Nullable String>> rows = new ArrayList<>();
    only(wanted).sample(share).forEachRow(List.of(), rows::add);
    return rows;
  }

  @Override
  public Optional<Range> range(int column) {
    // In SQL, NaN is greater than every other number.
    String finite =
        "CASE WHEN abs(%1$s) <= %2$s THEN %1$s END"
            .formatted(number(column), literal(Double.MAX_VALUE));
    return Range.of(
        aggregate(List.of("min(" + finite + ")", "max(" + finite + ")")).stream()
            .flatMapToDouble(end -> Values.number(end).stream()));
  }

  @Override
  public List<Long> countBetween(int column, List<Double> edges) {
    List<String> counts =
        IntStream.range(1, edges.size())
            .mapToObj(
                end ->
                    "count(CASE WHEN _0 >= %s AND _0 < %s THEN 1 END)"
                        .formatted(literal(edges.get(end - 1)), literal(edges.get(end))))
            .toList();
    return frame
        .select(List.of(number(column)))
        .select(counts)
        .rows(List.of(), 0, 1)
        .getFirst()
        .stream()
        .map(count -> Long.valueOf(requireNonNull(count)))
        .toList();
  }

  /** A float goes by the digits that it shows: widened, 0.7 would be under 0.7. */
  private String number(int column) {
    String value =
        columns.get(column).type().equals("float")
            ? "CAST(_" + column + " AS STRING)"
            : "_" + column;
    return "CAST(" + value + " AS DOUBLE)";
  }

  private static String literal(double number) {
    return "CAST('" + number + "' AS DOUBLE)";
  }

  private List<@Nullable String> aggregate(List<String> expressions) {
    return frame.select(expressions).rows(List.of(), 0, 1).getFirst();
  }

  private Frame only(List<Integer> wanted) {
    return frame.select(wanted.stream().map(column -> "_" + column).toList());
  }
}
