package dev.kindling.engine.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.disk.DraftFolder;
import dev.kindling.engine.ops.Actions;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Serializable;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;

/** Saves an RDD as a folder with a file for each partition. It appears whole, or not at all. */
public final class PartFiles {
  /** Writes one partition's file. */
  @FunctionalInterface
  private interface Format extends Serializable {
    void write(Iterator<?> records, OutputStream out) throws IOException;
  }

  private PartFiles() {}

  /** Writes a line for each record. */
  public static void saveText(Actions<?> actions, String path) {
    save(actions, InputPaths.local(path), PartFiles::writeLines);
  }

  /** Writes the records serialized. */
  public static void saveObjects(Actions<?> actions, String path) {
    save(actions, InputPaths.local(path), SequenceFile::write);
  }

  private static void save(Actions<?> actions, Path folder, Format format) {
    try {
      if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
        throw new FileAlreadyExistsException("Output directory file:" + folder + " already exists");
      }
      try (var draft = new DraftFolder(folder)) {
        draft.publish(writeParts(actions, draft.attempts(), format), "_SUCCESS", List.of());
      }
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
  }

  /** Each attempt has a file of its own. The job gives back those of the attempts that count. */
  private static <T> List<String> writeParts(Actions<T> actions, String attempts, Format format) {
    return actions.gather(
        (records, task) -> {
          Path file = DraftFolder.attemptFile(attempts, task.attemptId());
          try (var out = new BufferedOutputStream(Files.newOutputStream(file))) {
            format.write(records, out);
          }
          return List.of(file.toString());
        });
  }

  private static void writeLines(Iterator<?> records, OutputStream out) throws IOException {
    var lines = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    while (records.hasNext()) {
      lines.write(
          requireNonNull(records.next(), "A text file cannot hold a null record").toString());
      lines.write('\n');
    }
    lines.flush();
  }
}
