package dev.kindling.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A command that runs a script, whose every line of output is a name, a time and a result. */
record Runner(List<String> command) {
  /** In place of a time, this asks for the time from the start of the process. */
  private static final String SINCE_START = "-";

  List<Timing> run(Path script) throws IOException, InterruptedException {
    List<String> line = Stream.concat(command.stream(), Stream.of(script.toString())).toList();
    Path log = script.resolveSibling("benchmark.log");
    long start = System.nanoTime();
    Process process = new ProcessBuilder(line).redirectError(log.toFile()).start();
    List<Timing> timings;
    try (BufferedReader output = process.inputReader(UTF_8)) {
      timings =
          output.lines().map(printed -> parse(printed, (System.nanoTime() - start) / 1e6)).toList();
    }
    if (process.waitFor() != 0) {
      throw new IOException(line + " failed; see " + log);
    }
    return timings;
  }

  private static Timing parse(String printed, double millisSinceStart) {
    String[] fields = printed.split("\t", 3);
    return new Timing(
        fields[0],
        fields[1].equals(SINCE_START) ? millisSinceStart : Double.parseDouble(fields[1]),
        fields[2]);
  }
}
