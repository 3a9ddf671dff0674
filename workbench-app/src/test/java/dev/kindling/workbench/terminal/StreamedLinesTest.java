package dev.kindling.workbench.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import org.junit.jupiter.api.Test;

class StreamedLinesTest {
  @Test
  void lineThatComesTooLateGoesToTheNextAsker() throws IOException {
    Pipe pipe = Pipe.open();
    var lines = new StreamedLines(Channels.newInputStream(pipe.source()));
    lines.askForLine().cancel(false);
    try (var keys = Channels.newOutputStream(pipe.sink())) {
      keys.write("late\r\n".getBytes(UTF_8));
    }

    assertThat(lines.askForLine().join()).contains("late");
    assertThat(lines.askForLine().join()).isEmpty();
  }
}
