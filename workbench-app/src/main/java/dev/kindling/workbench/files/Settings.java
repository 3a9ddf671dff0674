package dev.kindling.workbench.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.kernel.io.AtomicFile;
import dev.kindling.kernel.io.FileProblems;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.function.Consumer;

/** The choices that outlast a window, in a file that several windows may share. */
public final class Settings {
  private final Path folder;
  private final Path file;

  /** Settings kept in a folder, which need not exist yet. */
  public Settings(Path folder) {
    this.folder = folder;
    file = folder.resolve("settings.properties");
  }

  /** What the file holds now. A file that cannot be read holds nothing. */
  public Properties read() {
    var values = new Properties();
    try (Reader text = Files.newBufferedReader(file)) {
      values.load(text);
      return values;
    } catch (IOException | IllegalArgumentException neverSaved) {
      return new Properties();
    }
  }

  /** Changes some values, and keeps those that another window has changed meanwhile. */
  public Properties change(Consumer<Properties> change) throws IOException {
    Properties values = read();
    change.accept(values);
    try {
      Files.createDirectories(folder);
      AtomicFile.write(file, out -> values.store(new OutputStreamWriter(out, UTF_8), null));
      return values;
    } catch (IOException e) {
      throw new IOException(
          "Cannot keep the settings in " + folder + ": " + FileProblems.explain(e) + ".", e);
    }
  }
}
