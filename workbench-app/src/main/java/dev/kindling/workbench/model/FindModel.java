package dev.kindling.workbench.model;

import static java.util.Objects.requireNonNull;

import dev.kindling.workbench.code.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Finds and replaces text across a notebook's cells. */
public final class FindModel {
  /** A place in a cell. */
  public record Match(CellModel cell, Search.Hit hit) {}

  /**
   * All that is found.
   *
   * @param current the index of the match that the user is at, or -1 if there are none
   * @param problem why the search cannot be made, or ""
   */
  public record Found(List<Match> matches, int current, String problem) {
    static final Found NOTHING = new Found(List.of(), -1, "");

    /** The match that the user is at. */
    public Optional<Match> at() {
      return current < 0 ? Optional.empty() : Optional.of(matches.get(current));
    }
  }

  private static final Search NO_SEARCH = new Search("", false, false, false);

  private final CellList cells;
  private final ObjectProperty<Found> found = new SimpleObjectProperty<>(Found.NOTHING);

  private Search search = NO_SEARCH;
  private String replacement = "";

  FindModel(CellList cells, ObservableValue<Long> edits) {
    this.cells = cells;
    edits.subscribe((_, _) -> refresh());
  }

  public ObservableValue<Found> found() {
    return found;
  }

  /** Looks for something else, from the present match or else from the selected cell on. */
  public void search(Search next, String nextReplacement) {
    search = next;
    replacement = nextReplacement;
    refresh();
  }

  /** Looks for nothing. */
  public void close() {
    search(NO_SEARCH, "");
  }

  /** Goes so many matches on, and from the last to the first. */
  public void step(int by) {
    Found now = found.get();
    if (!now.matches().isEmpty()) {
      int next = Math.floorMod(now.current() + by, now.matches().size());
      found.set(new Found(now.matches(), next, ""));
    }
  }

  /** Replaces the present match, and goes to the next. */
  public void replace() {
    found
        .get()
        .at()
        .ifPresent(
            match -> {
              Search.Hit hit = match.hit();
              match.cell().edit(replaced(match.cell(), List.of(hit)));
              int pastEmptyMatch = hit.start() == hit.end() ? 1 : 0;
              findFrom(match.cell(), hit.start() + hit.replacement().length() + pastEmptyMatch);
            });
  }

  /** Replaces every match, as one change that the cells can undo, and tells how many there were. */
  public int replaceAll() {
    List<Match> matches = found.get().matches();
    Map<CellModel, List<Search.Hit>> hits =
        matches.stream()
            .collect(
                Collectors.groupingBy(
                    Match::cell, Collectors.mapping(Match::hit, Collectors.toList())));

    cells.rewrite(
        List.copyOf(hits.keySet()),
        cell -> cell.edit(replaced(cell, requireNonNull(hits.get(cell)))));

    return matches.size();
  }

  private static String replaced(CellModel cell, List<Search.Hit> hits) {
    String source = cell.cell().source();
    var text = new StringBuilder();
    int done = 0;
    for (Search.Hit hit : hits) {
      text.append(source, done, hit.start()).append(hit.replacement());
      done = hit.end();
    }
    return text.append(source, done, source.length()).toString();
  }

  private void refresh() {
    if (search.text().isEmpty()) {
      found.set(Found.NOTHING);
    } else {
      CellModel selected = cells.selected();
      Optional<Match> at = found.get().at().filter(match -> match.cell().equals(selected));
      findFrom(selected, at.map(match -> match.hit().start()).orElse(0));
    }
  }

  private void findFrom(CellModel start, int position) {
    List<Match> matches = new ArrayList<>();
    int before = 0;
    try {
      Function<String, List<Search.Hit>> finder = search.finder(replacement);
      for (CellModel cell : cells.all()) {
        List<Search.Hit> hits = finder.apply(cell.cell().source());
        if (cell.equals(start)) {
          before =
              matches.size() + (int) hits.stream().filter(hit -> hit.start() < position).count();
        }
        hits.forEach(hit -> matches.add(new Match(cell, hit)));
      }
      found.set(new Found(matches, matches.isEmpty() ? -1 : before % matches.size(), ""));
    } catch (IllegalArgumentException mistake) {
      found.set(new Found(List.of(), -1, String.valueOf(mistake.getMessage())));
    }
  }
}
