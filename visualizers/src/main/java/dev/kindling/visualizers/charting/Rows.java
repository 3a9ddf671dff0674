package dev.kindling.visualizers.charting;

import dev.kindling.visualizers.picture.TableColumn;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** A whole result, wherever it lies. Values are text, as a table writes them. */
public interface Rows {
  List<TableColumn> columns();

  long count();

  /** Up to so many of the first rows, with these columns alone. */
  List<List<@Nullable String>> first(List<Integer> columns, int count);

  /** About this share of the rows, picked at random but the same each time. */
  List<List<@Nullable String>> sample(List<Integer> columns, double share);

  /** The least and the greatest finite number in a column, if it has any. */
  Optional<Range> range(int column);

  /** How many of a column's numbers lie from each edge up to, but not at, the next. */
  List<Long> countBetween(int column, List<Double> edges);

  /** From one number to another. */
  record Range(double least, double greatest) {
    /** The range of these numbers, if there are any. */
    public static Optional<Range> of(DoubleStream numbers) {
      DoubleSummaryStatistics all = numbers.summaryStatistics();
      return all.getCount() == 0
          ? Optional.empty()
          : Optional.of(new Range(all.getMin(), all.getMax()));
    }
  }
}
