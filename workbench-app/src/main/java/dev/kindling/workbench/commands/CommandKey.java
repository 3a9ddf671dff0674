package dev.kindling.workbench.commands;

import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/**
 * A key of command mode, as a menu shows it. The notebook acts on it, so here it matches nothing.
 */
final class CommandKey extends KeyCombination {
  private final String keys;

  CommandKey(String keys) {
    this.keys = keys;
  }

  @Override
  public boolean match(KeyEvent event) {
    return false;
  }

  @Override
  public String getName() {
    return keys;
  }

  @Override
  public String getDisplayText() {
    return keys;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CommandKey key && keys.equals(key.keys);
  }

  @Override
  public int hashCode() {
    return keys.hashCode();
  }
}
