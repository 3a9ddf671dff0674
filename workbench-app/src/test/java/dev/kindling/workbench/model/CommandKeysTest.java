package dev.kindling.workbench.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CommandKeysTest {
  @Test
  void doubleKeysNeedTwoQuickPresses() {
    List<String> done = new ArrayList<>();
    var keys = new CommandKeys();
    keys.bind("D D", () -> done.add("delete"));
    keys.bind("J", () -> done.add("down"));
    keys.press("D", Instant.EPOCH);
    Stream.of("D", "J", "D", "D", "D").forEach(key -> keys.press(key, Instant.ofEpochSecond(5)));

    assertThat(done).containsExactly("down", "delete");
  }
}
