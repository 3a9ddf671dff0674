package dev.kindling.workbench.model;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/** Jupyter's single keys and pairs of keys, which act on cells while no editor has the focus. */
public final class CommandKeys {
  private static final Duration DOUBLE_PRESS = Duration.ofSeconds(1);

  private final Map<String, Runnable> actions = new HashMap<>();
  private String lastKey = "";
  private Instant lastTime = Instant.EPOCH;

  /** Gives a meaning to keys such as "A", "Shift+M" or "D D". */
  public void bind(String keys, Runnable action) {
    actions.put(keys, action);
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
