package dev.kindling.workbench.picture;

import dev.kindling.visualizers.style.Theme;
import dev.kindling.workbench.model.Services;
import java.util.concurrent.Executor;
import javafx.beans.value.ObservableValue;

/**
 * What every picture on the screen needs.
 *
 * @param layout lays drawings out, off the UI thread
 */
public record Studio(ObservableValue<Theme> theme, Executor layout, Services services) {}
