package dev.kindling.visualizers.charting;

import dev.kindling.visualizers.picture.TableColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rows that are at hand. */
public record ListedRows(List<TableColumn> columns, List<List<@Nullable String>> rows)
    implements Rows {
  @Override
  public long count() {
    return rows.size();
  }

  @Override
  public List<List<@Nullable String>> first(List<Integer> wanted, int count) {
    return rows.stream().limit(count).map(row -> pick(row, wanted)).toList();
  }

  @Override
  public List<List<@Nullable String>> sample(List<Integer> wanted, double share) {
    var random = new Random(0);
    return rows.stream()
        .filter(_ -> random.nextDouble() < share)
        .map(row -> pick(row, wanted))
        .toList();
  }

  @Override
  public Optional<Range> range(int column) {
    return Range.of(numbers(column));
  }

  @Override
  public List<Long> countBetween(int column, List<Double> edges) {
    double[] numbers = numbers(column).toArray();
    return IntStream.range(1, edges.size())
        .mapToObj(
            end ->
                DoubleStream.of(numbers)
                    .filter(it -> it >= edges.get(end - 1) && it < edges.get(end))
                    .count())
        .toList();
  }

  private DoubleStream numbers(int column) {
    return rows.stream().flatMapToDouble(row -> Values.number(row.get(column)).stream());
  }

  private static List<@Nullable String> pick(List<@Nullable String> row, List<Integer> wanted) {
    List<@Nullable String> picked = new ArrayList<>();
    wanted.forEach(column -> picked.add(row.get(column)));
    return picked;
  }
}
