package dev.kindling.workbench.window;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.kindling.visualizers.style.Theme;
import dev.kindling.visualizers.style.Typeface;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** The window's fonts and style sheets. */
final class Look {
  private Look() {}

  static void loadFonts() {
    for (Typeface face : Typeface.values()) {
      Font.loadFont(face.url().toExternalForm(), 13);
    }
  }

  static void apply(Theme theme, Scene scene) {
    var primer = theme == Theme.DARK ? new PrimerDark() : new PrimerLight();
    Application.setUserAgentStylesheet(primer.getUserAgentStylesheet());
    scene
        .getStylesheets()
        .setAll(sheet(theme == Theme.DARK ? "dark" : "light"), sheet("workbench"));
  }

  private static String sheet(String name) {
    return requireNonNull(Look.class.getResource(name + ".css")).toExternalForm();
  }
}
