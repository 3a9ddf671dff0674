package dev.kindling.kernel.server;

import static java.util.Objects.requireNonNull;

import dev.kindling.kernel.io.FileProblems;
import dev.kindling.kernel.magic.KnownMagic;
import dev.kindling.kernel.magic.Words;
import dev.kindling.kernel.notebook.NotebookFile;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * {@code %classpath lib/*.jar classes}. A folder brings its classes, and the jars directly in it.
 */
final class ClassPathMagic {
  private static final Pattern WILDCARD = Pattern.compile("[*?{\\[]");

  private ClassPathMagic() {}

  /** The jars and folders that a line names. It is all or nothing. */
  static List<Path> entriesOf(String text) {
    List<String> words = Words.of(text);
    if (words.isEmpty()) {
      throw new IllegalArgumentException(
          "name jars or folders, as in " + KnownMagic.CLASSPATH.example());
    }
    List<Path> entries = new ArrayList<>();
    for (String word : words) {
      try {
        entries.addAll(
            entriesFor(
                word.replaceFirst(
                    "^~(?=/)", Matcher.quoteReplacement(System.getProperty("user.home")))));
      } catch (IOException e) {
        throw new IllegalArgumentException(
            "cannot add " + word + ": " + FileProblems.explain(e), e);
      } catch (UncheckedIOException e) {
        throw new IllegalArgumentException(
            "cannot add " + word + ": " + FileProblems.explain(requireNonNull(e.getCause())), e);
      }
    }
    return entries.stream().distinct().toList();
  }

  private static List<Path> entriesFor(String word) throws IOException {
    boolean isGlob = WILDCARD.matcher(word).find() && !new File(word).exists();
    List<Path> entries = new ArrayList<>();
    for (Path found : isGlob ? matchesOf(word) : List.of(Path.of(word))) {
      Path entry = found.toRealPath();
      entries.add(entry);
      if (Files.isDirectory(entry)) {
        try (Stream<Path> inside = Files.list(entry)) {
          inside.filter(NotebookFile::isJar).sorted().forEach(entries::add);
        }
      }
    }
    for (Path entry : entries) {
      requireFolderOrJar(entry);
    }
    return entries;
  }

  private static List<Path> matchesOf(String glob) throws IOException {
    int slash =
        glob.lastIndexOf('/', WILDCARD.matcher(glob).results().findFirst().orElseThrow().start());
    Path root = Path.of(glob.substring(0, slash + 1)).toAbsolutePath();
    String pattern = glob.substring(slash + 1);
    PathMatcher matcher =
        FileSystems.getDefault().getPathMatcher("glob:" + pattern.replace("**/", "{,**/}"));
    int depth = pattern.contains("**") ? Integer.MAX_VALUE : pattern.split("/", -1).length;
    try (Stream<Path> files = Files.walk(root, depth, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> matches =
          files
              .filter(file -> !file.equals(root) && matcher.matches(root.relativize(file)))
              .filter(file -> NotebookFile.isJar(file) || Files.isDirectory(file))
              .sorted()
              .toList();
      if (matches.isEmpty()) {
        throw new IOException("it matches no jar and no folder");
      }
      return matches;
    }
  }

  /** One broken jar would fail every later cell. */
  private static void requireFolderOrJar(Path entry) throws IOException {
    if (!Files.isDirectory(entry)) {
      try {
        new ZipFile(entry.toFile()).close();
      } catch (ZipException e) {
        throw new IOException(entry.getFileName() + " is not a jar", e);
      }
    }
  }
}
