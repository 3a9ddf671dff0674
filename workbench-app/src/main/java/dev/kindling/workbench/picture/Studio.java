package dev.kindling.workbench.picture;

import dev.kindling.visualizers.style.Theme;
import dev.kindling.workbench.model.Preferences;
import dev.kindling.workbench.model.Services;
import java.util.concurrent.Executor;
import javafx.beans.value.ObservableValue;

/**
 * What every cell and picture on the screen needs.
 *
 * @param layout lays drawings out, off the UI thread
 */
public record Studio(Preferences preferences, Executor layout, Services services) {
  public ObservableValue<Theme> theme() {
    return preferences.theme();
  }
}
