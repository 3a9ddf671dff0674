package dev.kindling.engine.files;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The folder into which files are copied for all tasks to read. */
public final class AddedFiles {
  private final Path root;

  public AddedFiles(Path root) {
    this.root = root;
  }

  /** The local file or folder that a path names. */
  public static Path find(String path) throws FileNotFoundException {
    Path file = InputPaths.local(path);
    if (!Files.exists(file)) {
      throw new FileNotFoundException("File file:" + file + " does not exist");
    }
    return file;
  }

  /**
   * Copies a file, or a folder with all that is in it, under its own name.
   *
   * @throws FileAlreadyExistsException if something else has been added under that name
   */
  public void add(Path source) throws IOException {
    Path copy = root.resolve(source.getFileName().toString());
    try (Stream<Path> tree = Files.walk(source, FileVisitOption.FOLLOW_LINKS)) {
      for (Path original : tree.toList()) {
        Path target = copy.resolve(source.relativize(original));
        if (Files.isDirectory(original)) {
          Files.createDirectories(target);
        } else if (!Files.exists(target) || Files.mismatch(original, target) >= 0) {
          Files.copy(original, target);
        }
      }
    }
  }
}
