package dev.kindling.workbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.workbench.Kindling;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.stream.Stream;

/** What a call of the command left behind. */
record Finished(int exitCode, String out, String err) {
  static Finished kindling(Object... arguments) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var terminal =
        new Terminal(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8));
    int exitCode =
        Kindling.execute(
            terminal, Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    return new Finished(exitCode, out.toString(UTF_8), err.toString(UTF_8));
  }
}
