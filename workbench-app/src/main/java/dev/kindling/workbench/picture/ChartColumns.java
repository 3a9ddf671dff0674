package dev.kindling.workbench.picture;

import static java.util.stream.Collectors.joining;

import dev.kindling.profile.text.Formats;
import dev.kindling.visualizers.charting.ChartGuess;
import dev.kindling.visualizers.charting.ChartSpec;
import dev.kindling.visualizers.picture.ChartKind;
import dev.kindling.visualizers.picture.TableColumn;
import dev.kindling.workbench.controls.Nodes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;

/** The menus that choose a chart's columns. */
final class ChartColumns extends HBox {
  private static final int LONGEST_NAME = 28;

  private final MenuButton across = Menus.button();
  private final MenuButton series = Menus.button();
  private final Consumer<ChartSpec> choose;

  ChartColumns(Consumer<ChartSpec> choose) {
    this.choose = choose;
    getStyleClass().add("chart-columns");
    getChildren().addAll(across, series);
  }

  void show(ChartSpec spec, List<TableColumn> columns) {
    boolean histogram = spec.kind() == ChartKind.HISTOGRAM;
    Menus.name(across, histogram ? "Of" : "By", spec.across(columns));
    Menus.name(
        series,
        "Values",
        spec.ys().stream().map(y -> columns.get(y).name()).collect(joining(", ")));
    Nodes.show(series, !histogram);
    var guess = new ChartGuess(columns);
    List<Integer> xs =
        histogram
            ? guess.numbers()
            : IntStream.range(ChartSpec.ROW_NUMBER, columns.size()).boxed().toList();
    across.getItems().setAll(xs.stream().map(x -> acrossItem(spec, x, columns)).toList());
    series
        .getItems()
        .setAll(guess.numbers().stream().map(y -> seriesItem(spec, y, columns)).toList());
  }

  private MenuItem acrossItem(ChartSpec spec, int x, List<TableColumn> columns) {
    List<Integer> others = spec.ys().stream().filter(y -> y != x).toList();
    ChartSpec next =
        others.isEmpty()
            ? new ChartGuess(columns).along(spec.kind(), x)
            : new ChartSpec(spec.kind(), x, others);
    return Menus.item(
        Formats.brief(next.across(columns), LONGEST_NAME),
        x == spec.x(),
        () -> choose.accept(next));
  }

  /** The last series cannot be taken away, nor one added for which there is no colour. */
  private MenuItem seriesItem(ChartSpec spec, int y, List<TableColumn> columns) {
    List<Integer> ys = new ArrayList<>(spec.ys());
    boolean drawn = ys.remove(Integer.valueOf(y));
    if (!drawn) {
      ys.add(y);
    }
    String name = Formats.brief(columns.get(y).name(), LONGEST_NAME);
    MenuItem item =
        Menus.item(name, drawn, () -> choose.accept(new ChartSpec(spec.kind(), spec.x(), ys)));
    item.setDisable(ys.isEmpty() || ys.size() > ChartSpec.MAX_SERIES);
    return item;
  }
}
