package dev.kindling.workbench.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A file or a folder in a listing. */
public record FolderEntry(Path path, boolean isFolder) {
  /** A folder's visible entries: folders first, then by name. */
  public static List<FolderEntry> list(Path folder) throws IOException {
    try (Stream<Path> paths = Files.list(folder)) {
      return paths
          .map(path -> new FolderEntry(path, Files.isDirectory(path)))
          .filter(entry -> !entry.name().startsWith("."))
          .sorted(
              Comparator.comparing((FolderEntry entry) -> !entry.isFolder())
                  .thenComparing(FolderEntry::name, String.CASE_INSENSITIVE_ORDER))
          .toList();
    }
  }

  /** The last part of its path. */
  public String name() {
    return String.valueOf(path.getFileName());
  }
}
