package dev.kindling.installer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.workbench.Kindling;
import dev.kindling.workbench.cli.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** One call of the {@code kindling} command, and what came of it. */
record Command(int exitCode, String out, String err) {
  private static final Path CASES = Path.of("../kernel/src/test/cases");

  static Command run(Object... words) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    int exitCode =
        Kindling.execute(
            new Terminal(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8)),
            Stream.of(words).map(String::valueOf).toArray(String[]::new));
    return new Command(exitCode, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** A copy of one of the kernel's conformance scripts. */
  static Path copyOfCase(String name, Path folder) throws IOException {
    return Files.copy(CASES.resolve(name + ".jsh"), folder.resolve(name + ".jsh"));
  }

  /** All that the cells of that script must print. */
  static String outputOfCase(String name) throws IOException {
    return Files.readString(CASES.resolve(name + ".out")).replaceAll("(?m)^## cell .*\n", "");
  }

  /** Its standard output, given that it must have succeeded. */
  String printed() {
    assertThat(exitCode).as(err).isZero();
    return out;
  }
}
