package dev.kindling.profile.log;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A rolling log: numbered files of events, and an empty one whose name says if it is done. */
record RollingFolder(Path folder) implements LogFiles {
  private static final Pattern PART = Pattern.compile("events_(\\d{1,18})_.*");
  private static final String STATUS = "appstatus_";
  private static final String COMPACTED = ".compact";

  /** Whether a file is named as those with a rolling log's events are. */
  static boolean isPart(Path file) {
    String name = LogFiles.nameOf(file);
    return PART.matcher(name).matches() && !name.endsWith(IN_PROGRESS);
  }

  /** Whether a file is named as any of a rolling log's are. */
  static boolean isMember(Path file) {
    return isPart(file) || isStatus(file);
  }

  static boolean isStatus(Path file) {
    return LogFiles.nameOf(file).startsWith(STATUS);
  }

  /** Whether a path is the folder of a rolling log. */
  static boolean isAt(Path path) throws IOException {
    return Files.isDirectory(path) && filesIn(path).stream().anyMatch(RollingFolder::isMember);
  }

  static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> !LogFiles.nameOf(file).startsWith(".")).sorted().toList();
    }
  }

  @Override
  public Optional<Path> after(@Nullable Path file) throws IOException {
    NavigableMap<Long, Path> parts = parts();
    return Optional.ofNullable(parts.higherEntry(file == null ? -1 : numberOf(file)))
        .map(Map.Entry::getValue);
  }

  @Override
  public boolean isInProgress() {
    try {
      return filesIn(folder).stream()
          .anyMatch(file -> isStatus(file) && LogFiles.nameOf(file).endsWith(IN_PROGRESS));
    } catch (IOException gone) {
      return false;
    }
  }

  @Override
  public List<String> gaps() throws IOException {
    NavigableMap<Long, Path> parts = parts();
    if (parts.isEmpty()) {
      return List.of();
    }
    List<String> gaps = new ArrayList<>();
    boolean compacted = isCompacted(parts.firstEntry().getValue());
    if (compacted) {
      gaps.add("The log was compacted, which drops jobs that had finished.");
    }
    long missing = parts.lastKey() - (compacted ? parts.firstKey() : 1) + 1 - parts.size();
    if (missing > 0) {
      gaps.add(
          "Of the log's numbered files, "
              + missing
              + (missing == 1 ? " is" : " are")
              + " missing.");
    }
    return gaps;
  }

  /** A compacted file replaces all up to its number, which may not have been deleted yet. */
  private NavigableMap<Long, Path> parts() throws IOException {
    NavigableMap<Long, Path> parts = new TreeMap<>();
    long first = 0;
    for (Path file : filesIn(folder)) {
      if (isPart(file) && isCompacted(file)) {
        parts.put(numberOf(file), file);
        first = Math.max(first, numberOf(file));
      } else if (isPart(file)) {
        parts.putIfAbsent(numberOf(file), file);
      }
    }
    return parts.tailMap(first, true);
  }

  private static boolean isCompacted(Path part) {
    return LogFiles.nameOf(part).endsWith(COMPACTED);
  }

  private static long numberOf(Path part) {
    return Long.parseLong(PART.matcher(LogFiles.nameOf(part)).replaceFirst("$1"));
  }
}
