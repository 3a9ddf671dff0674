package dev.kindling.engine.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.ops.Actions;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Saves an RDD as a folder with a text file for each partition. It appears whole, or not at all.
 */
public final class TextOutput {
  private TextOutput() {}

  public static <T> void save(Actions<T> actions, String path) {
    try {
      save(actions, InputPaths.local(path));
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
  }

  private static <T> void save(Actions<T> actions, Path folder) throws IOException {
    if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      throw new FileAlreadyExistsException("Output directory file:" + folder + " already exists");
    }
    Path draft = Files.createDirectories(folder.resolveSibling("_temporary-" + UUID.randomUUID()));
    try (Closeable _ = () -> delete(draft)) {
      String draftName = draft.toString();
      actions.gather((records, task) -> writePart(records, draftName, task.partition()));
      Files.createFile(draft.resolve("_SUCCESS"));
      Files.move(draft, folder);
    }
  }

  private static List<Object> writePart(Iterator<?> records, String folder, int partition)
      throws IOException {
    Path part = Path.of(folder, String.format(Locale.ROOT, "part-%05d", partition));
    try (var out = new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(part), UTF_8))) {
      while (records.hasNext()) {
        out.write(
            requireNonNull(records.next(), "A text file cannot hold a null record").toString());
        out.write('\n');
      }
    }
    return List.of();
  }

  private static void delete(Path draft) throws IOException {
    if (Files.exists(draft)) {
      try (Stream<Path> parts = Files.list(draft)) {
        for (Path part : parts.toList()) {
          Files.delete(part);
        }
      }
      Files.delete(draft);
    }
  }
}
