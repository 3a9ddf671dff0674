package dev.kindling.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs a command that prints lines of a name, a time and a result, and keeps those. Any other line
 * is part of the next result.
 */
final class Runner {
  /** In place of a time, this asks for the time from the start of the process. */
  private static final String SINCE_START = "-";

  private final ProcessBuilder command;
  private final Path log;
  private final List<Timing> timings = new ArrayList<>();

  Runner(ProcessBuilder command, Path folder) {
    log = folder.resolve("benchmark.log");
    this.command = command.directory(folder.toFile()).redirectError(log.toFile());
  }

  void run() throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process = command.start();
    try (BufferedReader output = process.inputReader(UTF_8)) {
      var printed = new StringBuilder();
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        if (line.contains("\t")) {
          timings.add(parse(line + printed, (System.nanoTime() - start) / 1e6));
          printed.setLength(0);
        } else {
          printed.append(line);
        }
      }
    }
    if (process.waitFor() != 0) {
      throw new IOException(command.command() + " failed; see " + log);
    }
  }

  List<Timing> timings() {
    return List.copyOf(timings);
  }

  private static Timing parse(String printed, double millisSinceStart) {
    String[] fields = printed.split("\t", 3);
    return new Timing(
        fields[0],
        fields[1].equals(SINCE_START) ? millisSinceStart : Double.parseDouble(fields[1]),
        fields[2]);
  }
}
