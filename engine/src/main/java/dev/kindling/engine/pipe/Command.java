package dev.kindling.engine.pipe;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A program to start for each partition.
 *
 * @param environment variables to set besides the kernel's own
 * @param ownFolder whether it runs in a new folder, with links to all that the kernel's folder has
 */
public record Command(
    List<String> words,
    Map<String, String> environment,
    boolean ownFolder,
    int bufferSize,
    Charset charset) {
  public static final int BUFFER_SIZE = 8192;

  public Command {
    words = List.copyOf(words);
    environment = Map.copyOf(environment);
  }

  /** A line cut at white space. No shell reads it, so quotes mean nothing. */
  public static List<String> wordsOf(String line) {
    return List.of(line.strip().split("\\s+"));
  }

  /**
   * Starts it on a file of the records, so that neither side can block the other. The folder is
   * made only if it is wanted.
   */
  Process start(Iterator<?> records, Path input, Path folder) throws IOException {
    try (var out =
        new BufferedWriter(
            new OutputStreamWriter(Files.newOutputStream(input), charset), bufferSize)) {
      while (records.hasNext()) {
        out.write(String.valueOf(records.next()));
        out.newLine();
      }
    }
    var builder = new ProcessBuilder(words).redirectInput(input.toFile());
    builder.environment().putAll(environment);
    if (ownFolder) {
      builder.directory(linkedFolder(folder).toFile());
    }
    return builder.start();
  }

  private static Path linkedFolder(Path folder) throws IOException {
    Files.createDirectory(folder);
    try (Stream<Path> entries = Files.list(Path.of("").toAbsolutePath())) {
      for (Path entry : entries.toList()) {
        Files.createSymbolicLink(folder.resolve(entry.getFileName()), entry);
      }
    }
    return folder;
  }
}
