package dev.kindling.workbench.window;

import dev.kindling.profile.model.ExecutorLoad;
import dev.kindling.visualizers.facts.ClusterFacts;
import dev.kindling.workbench.controls.Nodes;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Side;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The busy cores and the cache of one executor, or of several together, and a menu of faults. */
final class Gauge extends MenuButton {
  private static final int MAX_SQUARES = 8;

  /** The least of the bar that can be seen, so that a small cache is told from none. */
  private static final double SLIVER = 0.06;

  private static final PseudoClass BUSY = PseudoClass.getPseudoClass("busy");
  private static final PseudoClass DEAD = PseudoClass.getPseudoClass("dead");

  private final Label name = new Label();
  private final Label trouble = Nodes.label("", "trouble");
  private final HBox squares = Nodes.styled(new HBox(), "cores");
  private final ProgressBar cache = new ProgressBar(0);
  private final HBox load = Nodes.styled(new HBox(squares, cache, new Label("cache")), "gauge-row");
  private final Tooltip details = new Tooltip();
  private final FaultItems faults;
  private Situation offeredFor = new Situation(false, List.of());

  /** All that decides which faults are offered. */
  private record Situation(boolean faultsAvailable, List<String> executors) {}

  Gauge(FaultItems faults) {
    this.faults = faults;
    getStyleClass().addAll("gauge", "flat");
    setGraphic(Nodes.styled(new HBox(name, trouble, load), "gauge-row"));
    setTooltip(details);
    setPopupSide(Side.TOP);
    setMinWidth(USE_PREF_SIZE);
  }

  void show(List<ExecutorLoad> group) {
    offerFaults(group);
    int cores = group.stream().mapToInt(each -> each.executor().cores()).sum();
    int busy = group.stream().mapToInt(each -> each.busyCores().size()).sum();
    long cached = group.stream().mapToLong(each -> each.memory().cache()).sum();
    long memory = group.stream().mapToLong(each -> each.executor().memoryBytes()).sum();
    ExecutorLoad first = group.getFirst();
    boolean one = group.size() == 1;
    boolean few = one && cores <= MAX_SQUARES;
    String who = one ? "exec " + first.id() : group.size() + " executors";
    name.setText(few ? who : who + " · " + busy + "/" + cores + " busy");
    trouble.setText(one ? ClusterFacts.trouble(first) : "");
    Nodes.show(trouble, !trouble.getText().isEmpty());
    Nodes.show(load, first.alive());
    pseudoClassStateChanged(DEAD, !first.alive());
    showSquares(few ? cores : 0, first.busyCores());
    cache.setProgress(cached == 0 || memory == 0 ? 0 : Math.max(SLIVER, (double) cached / memory));
    details.setText(first.alive() ? ClusterFacts.usage(group) : "It has left the cluster");
    setAccessibleText(
        ((one ? ClusterFacts.name(first.id()) : who) + " " + trouble.getText()).strip());
    setAccessibleHelp(details.getText());
  }

  /** Items that are replaced as the menu opens would leave it misplaced, under the pointer. */
  private void offerFaults(List<ExecutorLoad> group) {
    List<String> states =
        group.stream().map(each -> each.id() + " " + ClusterFacts.trouble(each)).toList();
    var now = new Situation(faults.areAvailable(), states);
    if (!now.equals(offeredFor)) {
      offeredFor = now;
      getItems().setAll(faults.of(group));
    }
  }

  private void showSquares(int count, Set<Integer> busy) {
    if (squares.getChildren().size() != count) {
      squares
          .getChildren()
          .setAll(Stream.generate(() -> Nodes.styled(new Region(), "core")).limit(count).toList());
    }
    for (int core = 0; core < count; core++) {
      squares.getChildren().get(core).pseudoClassStateChanged(BUSY, busy.contains(core));
    }
  }
}
