package dev.kindling.profile.log;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The files that hold one application's events, which may still be coming. */
sealed interface LogFiles permits LogFiles.Single, RollingFolder {
  /** How Spark marks what it has not finished. */
  String IN_PROGRESS = ".inprogress";

  /** The file to read after this one, or first if there is none before. */
  Optional<Path> after(@Nullable Path file) throws IOException;

  /** Whether Spark has not finished with the log. */
  boolean isInProgress();

  /** What is known to be missing, in sentences. */
  List<String> gaps() throws IOException;

  /** The last part of a path. */
  static String nameOf(Path path) {
    return String.valueOf(path.getFileName());
  }

  /** A log in one file, which Spark renames when it is done. */
  record Single(Path file) implements LogFiles {
    @Override
    public Optional<Path> after(@Nullable Path last) {
      return last == null ? Optional.of(file) : Optional.empty();
    }

    @Override
    public boolean isInProgress() {
      return nameOf(file).endsWith(IN_PROGRESS) && Files.exists(file);
    }

    @Override
    public List<String> gaps() {
      return RollingFolder.isPart(file)
          ? List.of("This is one file of a rolling log, and its folder holds the whole.")
          : List.of();
    }
  }
}
