package dev.kindling.profile.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.profile.event.CallSite;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A project's code, in which call sites are looked up. Nothing outside the folder is ever read. */
public final class SourceFolder {
  private static final Pattern CODE =
      Pattern.compile(".*\\.(?:java|scala|sc|kt|groovy|clj|py|R|r)");
  private static final int MOST_FILES = 200_000;
  private static final long LARGEST_FILE_BYTES = 16 << 20;

  private final Path root;
  private final Map<String, List<Path>> filesByName = new HashMap<>();

  /** A file of code, whole. */
  public record Listing(String path, List<String> lines) {}

  private SourceFolder(Path root) {
    this.root = root;
  }

  /** Lists the code in a folder, less what is in hidden ones. */
  public static SourceFolder of(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new IOException("Cannot look for code in " + folder + ": it is not a folder.");
    }
    var sources = new SourceFolder(folder.toRealPath());
    Files.walkFileTree(sources.root, sources.new Indexer());
    return sources;
  }

  public Path root() {
    return root;
  }

  /** The file that a call site is in, if exactly one fits it best and has its line. */
  public Optional<Listing> listingAt(CallSite site) {
    List<String> named = List.of(site.source().split("[/\\\\]", -1));
    List<Path> namesakes = filesByName.getOrDefault(named.getLast(), List.of());
    int best = namesakes.stream().mapToInt(file -> commonEnd(file, named)).max().orElse(0);
    List<Listing> fitting =
        namesakes.stream()
            .filter(file -> commonEnd(file, named) == best)
            .flatMap(file -> read(file).stream())
            .filter(listing -> site.line() >= 1 && site.line() <= listing.lines().size())
            .limit(2)
            .toList();
    return fitting.size() == 1 ? Optional.of(fitting.getFirst()) : Optional.empty();
  }

  Optional<SourceLine> lineAt(CallSite site) {
    return listingAt(site)
        .map(
            listing ->
                new SourceLine(site, listing.path(), listing.lines().get(site.line() - 1).strip()));
  }

  /** How many of the last parts of two paths are the same. */
  private static int commonEnd(Path file, List<String> named) {
    int common = 0;
    while (common < Math.min(file.getNameCount(), named.size())
        && file.getName(file.getNameCount() - 1 - common)
            .toString()
            .equals(named.get(named.size() - 1 - common))) {
      common++;
    }
    return common;
  }

  private Optional<Listing> read(Path file) {
    try {
      String text = new String(Files.readAllBytes(file), UTF_8);
      return Optional.of(new Listing(root.relativize(file).toString(), text.lines().toList()));
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  private final class Indexer extends SimpleFileVisitor<Path> {
    private int files;

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
      boolean hidden = !folder.equals(root) && String.valueOf(folder.getFileName()).startsWith(".");
      return hidden ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
      if (++files > MOST_FILES) {
        throw new IOException(
            "Cannot look for code in "
                + root
                + ": it has more than "
                + MOST_FILES
                + " files. Name the folder of one project.");
      }
      String name = String.valueOf(file.getFileName());
      if (attributes.isRegularFile()
          && attributes.size() <= LARGEST_FILE_BYTES
          && CODE.matcher(name).matches()) {
        filesByName.computeIfAbsent(name, _ -> new ArrayList<>()).add(file);
      }
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
      return FileVisitResult.CONTINUE;
    }
  }
}
