package dev.kindling.engine.files;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the files that a path names: a file, a folder, a glob, or several of them with commas. */
public final class InputPaths {
  private static final Pattern SCHEME = Pattern.compile("([a-zA-Z][a-zA-Z0-9+.-]+):/");
  private static final Pattern FILE_PREFIX =
      Pattern.compile("^file:(//(localhost)?(?=/))?(/(?=[a-zA-Z]:))?");
  private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");
  private static final Pattern COMMA_OUTSIDE_BRACES = Pattern.compile(",(?![^{]*})");

  private InputPaths() {}

  /** The files in the order of the list, and by name within one entry of it. */
  static List<InputFile> list(String paths) throws IOException {
    List<InputFile> files = new ArrayList<>();
    for (String entry : COMMA_OUTSIDE_BRACES.split(paths, -1)) {
      for (Path match : matches(withoutScheme(entry))) {
        for (Path file : Files.isDirectory(match) ? children(match, "*") : List.of(match)) {
          addIfVisible(file, files);
        }
      }
    }
    return files;
  }

  /** The size of all the files. */
  public static long totalBytes(String paths) throws IOException {
    return list(paths).stream().mapToLong(InputFile::length).sum();
  }

  /** The absolute path for a plain path or a {@code file:} URI. */
  public static Path local(String path) {
    return Path.of(withoutScheme(path)).toAbsolutePath().normalize();
  }

  private static void addIfVisible(Path file, List<InputFile> files) throws IOException {
    if (isHidden(file)) {
      return;
    }
    if (Files.isDirectory(file)) {
      throw new IOException(
          "Not a file: " + file + ". To read the folders in a folder, end the path with /*");
    }
    files.add(InputFile.of(file));
  }

  private static String withoutScheme(String path) {
    if (path.isEmpty()) {
      throw new IllegalArgumentException("A path cannot be empty");
    }
    Matcher scheme = SCHEME.matcher(path);
    if (scheme.lookingAt() && !scheme.group(1).equals("file")) {
      throw new UnsupportedOperationException(
          "The embedded engine has only local files, not " + path + ". Use the Spark engine.");
    }
    return FILE_PREFIX.matcher(path).replaceFirst("");
  }

  private static List<Path> matches(String pattern) throws IOException {
    Matcher wildcard = WILDCARD.matcher(pattern);
    if (!wildcard.find()) {
      Path path = local(pattern);
      if (!Files.exists(path)) {
        throw new InvalidInputException("Input path does not exist: file:" + path);
      }
      if (isHidden(path)) {
        throw new InvalidInputException(
            "Input path is passed over, as its name starts with _ or a dot: file:" + path);
      }
      return List.of(path);
    }
    int globStart = pattern.lastIndexOf('/', wildcard.start()) + 1;
    Path base = local(pattern.substring(0, globStart) + ".");
    String glob = pattern.substring(globStart);
    List<Path> found = expand(base, glob);
    if (found.isEmpty()) {
      throw new InvalidInputException(
          "Input Pattern file:" + base + "/" + glob + " matches 0 files");
    }
    return found;
  }

  private static List<Path> expand(Path base, String glob) throws IOException {
    List<Path> found = List.of(base);
    for (String level : glob.replace("[^", "[!").split("/", -1)) {
      List<Path> deeper = new ArrayList<>();
      for (Path parent : found) {
        if (Files.isDirectory(parent)) {
          deeper.addAll(level.isEmpty() ? List.of(parent) : children(parent, level));
        }
      }
      found = deeper;
    }
    return found.stream().filter(path -> !isHidden(path)).toList();
  }

  private static List<Path> children(Path folder, String glob) throws IOException {
    List<Path> children = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
      entries.forEach(children::add);
    }
    Collections.sort(children);
    return children;
  }

  private static boolean isHidden(Path path) {
    String name = String.valueOf(path.getFileName());
    return name.startsWith("_") || name.startsWith(".");
  }
}
