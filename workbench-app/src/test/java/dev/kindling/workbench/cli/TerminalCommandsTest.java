package dev.kindling.workbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.workbench.Kindling;
import dev.kindling.workbench.terminal.Device;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TerminalCommandsTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  private Terminal terminal(InputStream in, Device device) {
    return new Terminal(
        in, new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), device);
  }

  @Test
  void everyCommandHasHelpWithAnExample() {
    String overview = Finished.kindling("--help").out();
    List<String> commands =
        Pattern.compile("(?m)^  ([a-z-]++)  ")
            .matcher(overview.substring(overview.indexOf("Commands:")))
            .results()
            .map(found -> found.group(1))
            .toList();

    assertThat(overview).containsPattern("Examples:\\s+kindling");
    assertThat(commands).contains("run", "repl", "export", "install-kernel", "size");
    for (String command : commands) {
      Finished help = Finished.kindling(command, "--help");
      assertThat(help.exitCode()).isZero();
      assertThat(help.out()).containsPattern("Examples?:\\s+kindling " + command);
    }
  }

  @Test
  void replRunsPipedCellsAndGoesOnAfterOneFails() {
    String typed =
        """
        \uFEFFvar numbers = sc.parallelize(
            List.of(1, 2, 3, 4), 2);
        numbers.keyBy(n -> 0).groupByKey().count()
        String name = IO.readln();
        Zoë
        1 / 0
        name + "!"
        %%sql
        SELECT ';'
          AS s;
        partitions(numbers);
        /nonsense
        /exit
        "never"
        """;
    var in = new ByteArrayInputStream(typed.getBytes(UTF_8));

    assertThat(Kindling.execute(terminal(in, Device.PIPES), "repl"))
        .isEqualTo(ExitCode.CELL_FAILED);
    assertThat(out.toString(UTF_8))
        .startsWith("1\nZoë!\n+---+\n|  s|\n+---+\n|  ;|")
        .doesNotContain("never", "Stage");
    assertThat(err.toString(UTF_8))
        .containsSubsequence(
            "reads stage 0): groupByKey 1",
            "█_  up to 4 records a partition",
            "/ by zero",
            "P1: 3, 4",
            "There is no /nonsense")
        .doesNotContain("\033");
  }

  @Test
  void runShowsBarsOnATerminalAndReadsItsInput(@TempDir Path folder) throws Exception {
    // The task waits for a file, which is made once its bar has been seen.
    String cells =
        """
        sc.parallelize(List.of(1), 1).foreach(n -> {
          while (!new java.io.File("seen").exists()) Thread.sleep(10);
        });
        IO.readln() + IO.readln()
        """;
    Path script = Files.writeString(folder.resolve("wait.jsh"), cells);
    var narrow =
        new Device() {
          @Override
          public int columns() {
            return 45;
          }
        };
    var in = new ByteArrayInputStream("only line".getBytes(UTF_8));
    CompletableFuture<Integer> exit =
        CompletableFuture.supplyAsync(
            () -> Kindling.execute(terminal(in, narrow), "run", script.toString()),
            Thread::startVirtualThread);
    while (!err.toString(UTF_8).contains("▒") && !exit.isDone()) {
      Thread.sleep(10);
    }
    Files.createFile(folder.resolve("seen"));

    assertThat(exit.join()).isZero();
    assertThat(out.toString(UTF_8)).isEqualTo("only linenull\n");
    assertThat(err.toString(UTF_8))
        .contains("Stage 0   " + "▒".repeat(24) + " 0/1 task " + System.lineSeparator())
        .endsWith("\r\033[1A\033[J");
  }
}
