package dev.kindling.visualizers.charting;

import static java.util.stream.Collectors.joining;

import dev.kindling.visualizers.picture.ChartKind;
import dev.kindling.visualizers.picture.TableColumn;
import java.util.List;
import java.util.stream.Stream;

/**
 * Reads the words of a call of {@code chart}: a kind, the x column and the y columns, as far as
 * given.
 */
public final class ChartChoices {
  private final List<TableColumn> columns;
  private final ChartGuess guess;

  public ChartChoices(List<TableColumn> columns) {
    this.columns = columns;
    guess = new ChartGuess(columns);
  }

  /** The chart that the words ask for. */
  public ChartSpec read(List<String> words) {
    if (words.isEmpty()) {
      return guess.of(guess.kind());
    }
    for (ChartKind kind : ChartKind.values()) {
      if (kind.word().equalsIgnoreCase(words.getFirst())) {
        return read(kind, placesOf(words.subList(1, words.size())));
      }
    }
    if (matches(words.getFirst()).isEmpty()) {
      String kinds = Stream.of(ChartKind.values()).map(ChartKind::word).collect(joining(", "));
      throw new IllegalArgumentException(
          "\"%s\" is neither a kind of chart nor a column. The kinds are %s. The columns are %s."
              .formatted(words.getFirst(), kinds, guess.listed()));
    }
    List<Integer> places = placesOf(words);
    List<TableColumn> named =
        places.stream().filter(place -> place != ChartSpec.ROW_NUMBER).map(columns::get).toList();
    return read(
        places.contains(ChartSpec.ROW_NUMBER) ? ChartKind.LINE : new ChartGuess(named).kind(),
        places);
  }

  private ChartSpec read(ChartKind kind, List<Integer> places) {
    if (places.isEmpty()) {
      return guess.of(kind);
    }
    int first = places.getFirst();
    List<Integer> rest = places.subList(1, places.size());
    if (kind == ChartKind.HISTOGRAM) {
      if (!rest.isEmpty()) {
        throw new IllegalArgumentException(
            "A histogram is of one column, not of " + places.size() + ".");
      }
      requireNumbers(first);
      return guess.along(kind, first);
    }
    if (rest.isEmpty()) {
      return guess.numbers().contains(first)
          ? new ChartSpec(kind, guess.across(kind, first), places)
          : guess.along(kind, first);
    }
    rest.forEach(this::requireNumbers);
    return new ChartSpec(kind, first, rest);
  }

  private void requireNumbers(int place) {
    if (!guess.numbers().contains(place)) {
      String name =
          place == ChartSpec.ROW_NUMBER ? ChartSpec.ROW_NUMBER_NAME : columns.get(place).name();
      throw new IllegalArgumentException(
          "\"%s\" is not a column of numbers. The columns are %s.".formatted(name, guess.listed()));
    }
  }

  private List<Integer> placesOf(List<String> names) {
    return names.stream().map(this::placeOf).toList();
  }

  private int placeOf(String name) {
    List<Integer> found = matches(name);
    if (found.size() != 1) {
      throw new IllegalArgumentException(
          "There is %s column \"%s\". The columns are %s."
              .formatted(found.isEmpty() ? "no" : "more than one", name, guess.listed()));
    }
    return found.getFirst();
  }

  private List<Integer> matches(String name) {
    List<Integer> exact = guess.where(column -> column.name().equals(name)).toList();
    if (!exact.isEmpty()) {
      return exact;
    }
    return name.equals(ChartSpec.ROW_NUMBER_NAME)
        ? List.of(ChartSpec.ROW_NUMBER)
        : guess.where(column -> column.name().equalsIgnoreCase(name)).toList();
  }
}
