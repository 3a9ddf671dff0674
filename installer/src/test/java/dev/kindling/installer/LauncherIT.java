package dev.kindling.installer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Uses the launcher as a person with a fresh copy does. It builds twice, so it needs -Pslow. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 15, unit = TimeUnit.MINUTES)
class LauncherIT {
  @TempDir static Path scratch;
  private static Path checkout;
  private static Path link;

  private record Finished(int exitCode, String out, String err) {}

  @BeforeAll
  static void copyTheSources() throws IOException {
    Path root = Path.of("..").toRealPath();
    checkout = scratch.resolve("my copy");
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file :
          files
              .filter(Files::isRegularFile)
              .map(root::relativize)
              .filter(LauncherIT::isSource)
              .toList()) {
        Files.createDirectories(checkout.resolve(file).getParent());
        Files.copy(root.resolve(file), checkout.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
      }
    }
    link = Files.createSymbolicLink(scratch.resolve("link"), Path.of("my copy/kindling"));
  }

  private static boolean isSource(Path relative) {
    return !relative.startsWith(".git") && !("/" + relative).contains("/target/");
  }

  private static ProcessBuilder command(String... words) {
    var builder = new ProcessBuilder(words).directory(scratch.toFile());
    builder.environment().keySet().removeAll(List.of("DISPLAY", "JAVA_HOME"));
    builder.environment().put("XDG_DATA_HOME", scratch.resolve("data").toString());
    builder.environment().put("XDG_CONFIG_HOME", scratch.resolve("config").toString());
    return builder;
  }

  private static Finished finish(String... words) throws IOException, InterruptedException {
    Path out = Files.createTempFile(scratch, "out", "");
    Path err = Files.createTempFile(scratch, "err", "");
    int exitCode =
        command(words).redirectOutput(out.toFile()).redirectError(err.toFile()).start().waitFor();
    return new Finished(exitCode, Files.readString(out), Files.readString(err));
  }

  @Test
  void buildsQuietlyAndAgainOnlyAfterAChange() throws Exception {
    Files.writeString(scratch.resolve("count.jsh"), "sc.parallelize(List.of(1, 2, 3)).count()");
    String[] run = {link.toString(), "run", "count.jsh"};
    assertThat(finish(run)).extracting(Finished::exitCode, Finished::out).containsExactly(0, "3\n");
    assertThat(finish(run)).isEqualTo(new Finished(0, "3\n", ""));

    Path source =
        checkout.resolve("workbench-app/src/main/java/dev/kindling/workbench/cli/RunCommand.java");
    Files.writeString(source, Files.readString(source).replace("All cells ran.", "Freshly built."));
    assertThat(finish(link.toString(), "run", "--help").out())
        .contains("Freshly built.")
        .startsWith("Usage:");
  }

  @Test
  void withoutADisplayItSaysWhatToRunInstead() throws Exception {
    Finished finished = finish(link.toString());
    assertThat(finished.exitCode()).isEqualTo(2);
    assertThat(finished.err()).hasLineCount(2).contains("display", "kindling run");
  }

  @Test
  void opensARealWindow() throws Exception {
    String script =
        """
        "$0" & window=$!
        until xdotool search --name 'welcome.*Kindling'; do kill -0 $window || exit 1; sleep 1; done
        kill $window
        """;
    assertThat(finish("xvfb-run", "--auto-servernum", "bash", "-c", script, link.toString()))
        .satisfies(finished -> assertThat(finished.exitCode()).as(finished.err()).isZero());
  }
}
