package dev.kindling.workbench.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.kernel.io.AtomicFile;
import dev.kindling.visualizers.style.Theme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The choices that outlast a window. */
public final class Settings {
  private final Path folder;
  private final Path themeFile;

  /** Settings kept in a folder, which need not exist yet. */
  public Settings(Path folder) {
    this.folder = folder;
    themeFile = folder.resolve("theme");
  }

  /** The theme last chosen, or the light one. */
  public Theme theme() {
    try {
      return Theme.valueOf(Files.readString(themeFile).strip());
    } catch (IOException | IllegalArgumentException neverChosen) {
      return Theme.LIGHT;
    }
  }

  /** Keeps a theme for the next start. */
  public void remember(Theme theme) throws IOException {
    Files.createDirectories(folder);
    AtomicFile.write(themeFile, (theme.name() + "\n").getBytes(UTF_8));
  }
}
