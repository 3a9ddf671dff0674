package dev.kindling.workbench.model;

import dev.kindling.kernel.notebook.Cell;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/** Jupyter's single keys, which act on cells while no editor has the focus. */
public final class CommandKeys {
  private static final Duration DOUBLE_PRESS = Duration.ofSeconds(1);

  private final Map<String, Runnable> actions;
  private String lastKey = "";
  private Instant lastTime = Instant.EPOCH;

  /** The keys for one notebook. */
  public CommandKeys(NotebookModel notebook) {
    CellList cells = notebook.cells();
    actions =
        Map.ofEntries(
            Map.entry("A", () -> cells.addAbove(Cell.Kind.CODE)),
            Map.entry("B", () -> cells.addBelow(Cell.Kind.CODE)),
            Map.entry("D D", cells::delete),
            Map.entry("Z", cells::undoDelete),
            Map.entry("M", () -> cells.selected().changeKind(Cell.Kind.MARKDOWN)),
            Map.entry("Y", () -> cells.selected().changeKind(Cell.Kind.CODE)),
            Map.entry("J", () -> cells.selectBy(1)),
            Map.entry("K", () -> cells.selectBy(-1)),
            Map.entry("Down", () -> cells.selectBy(1)),
            Map.entry("Up", () -> cells.selectBy(-1)),
            Map.entry("T", () -> cells.selected().jobs().pickNextAspect()),
            Map.entry("X", cells::cut),
            Map.entry("C", cells::copy),
            Map.entry("V", cells::paste),
            Map.entry("I I", notebook.kernel()::stop),
            Map.entry("0 0", notebook::restart));
  }

  /** Acts on a key, and tells whether it meant something. */
  public boolean press(String key, Instant time) {
    boolean soon = time.isBefore(lastTime.plus(DOUBLE_PRESS));
    Runnable action = actions.getOrDefault(soon ? lastKey + " " + key : key, actions.get(key));
    lastKey = action == null ? key : "";
    lastTime = time;
    if (action != null) {
      action.run();
    }
    return action != null;
  }
}
