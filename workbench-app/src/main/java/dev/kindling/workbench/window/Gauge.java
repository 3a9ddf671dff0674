package dev.kindling.workbench.window;

import dev.kindling.profile.model.ExecutorLoad;
import dev.kindling.visualizers.facts.Formats;
import dev.kindling.workbench.controls.Nodes;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The busy cores and the cache of one executor, or of several together. */
final class Gauge extends HBox {
  private static final int MAX_SQUARES = 8;

  /** The least of the bar that can be seen, so that a small cache is told from none. */
  private static final double SLIVER = 0.06;

  private static final PseudoClass BUSY = PseudoClass.getPseudoClass("busy");

  private final Label name = new Label();
  private final HBox squares = Nodes.styled(new HBox(), "cores");
  private final ProgressBar cache = new ProgressBar(0);
  private final Tooltip details = new Tooltip();

  Gauge() {
    getStyleClass().add("gauge");
    getChildren().addAll(name, squares, cache, new Label("cache"));
    Tooltip.install(this, details);
  }

  void show(List<ExecutorLoad> group) {
    int cores = group.stream().mapToInt(load -> load.executor().cores()).sum();
    int busy = group.stream().mapToInt(load -> load.busyCores().size()).sum();
    long cached = group.stream().mapToLong(ExecutorLoad::cachedBytes).sum();
    long memory = group.stream().mapToLong(load -> load.executor().memoryBytes()).sum();
    boolean one = group.size() == 1;
    boolean few = one && cores <= MAX_SQUARES;
    String who = one ? "exec " + group.getFirst().executor().id() : group.size() + " executors";
    name.setText(few ? who : who + " · " + busy + "/" + cores + " busy");
    showSquares(few ? cores : 0, group.getFirst().busyCores());
    cache.setProgress(cached == 0 ? 0 : Math.max(SLIVER, (double) cached / memory));
    details.setText(
        busy
            + " of "
            + Formats.count(cores, "core")
            + " busy\n"
            + Formats.bytes(cached)
            + " of "
            + Formats.bytes(memory)
            + " hold cached data");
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
