package dev.kindling.workbench.cli;

import static dev.kindling.workbench.cli.Finished.kindling;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileCommandTest {
  private static final Path LOG = Path.of("../profile/src/test/resources/logs/rdd-jobs.gz");

  @TempDir Path folder;

  @Test
  void reportsTheSameOnALogAndOnItsJson() throws IOException {
    Finished text = kindling("profile", LOG);
    assertThat(text.out())
        .startsWith("reference · local-")
        .contains("Spark 4.3.0", "10 jobs · 18 stages", "Records read: not measured");
    Path saved =
        Files.writeString(folder.resolve("saved.json"), kindling("profile", LOG, "--json").out());
    assertThat(Json.MAPPER.readTree(saved).path("findings").isArray()).isTrue();
    assertThat(kindling("profile", saved)).isEqualTo(text);
  }

  @Test
  void readsTheProfileOfARun() throws IOException {
    Path script =
        Files.writeString(folder.resolve("job.jsh"), "sc.parallelize(List.of(1, 2), 2).count();");
    kindling("run", script, "--profile", folder.resolve("run.json"));
    assertThat(kindling("profile", folder.resolve("run.json")).out())
        .startsWith("1 job · 1 stage · 2 tasks");
  }

  @Test
  void showsTheCodeOfASlowStage() throws IOException {
    Files.writeString(folder.resolve("$JShell$29.java"), "\n".repeat(30) + "  nums.mapToPair(f);");
    assertThat(kindling("profile", LOG, "--source", folder).out())
        .contains("$JShell$29.java:31: nums.mapToPair(f);");
  }

  @Test
  void followingListsEachJobOnce() {
    assertThat(kindling("profile", LOG, "--follow").err().lines())
        .hasSize(10)
        .doesNotHaveDuplicates();
  }

  @Test
  void refusesWhatIsNoLogWithOrWithoutAWindow() throws IOException {
    Path table = Files.writeString(folder.resolve("table.csv"), "a,b\n1,2\n");
    assertThat(List.of(kindling("profile", table), kindling(table)))
        .allMatch(
            call ->
                call.exitCode() == 2
                    && call.out().isEmpty()
                    && call.err().contains("no Spark event log"));
  }

  @Test
  void aQuerysPlanIsListedWithItsRows() {
    assertThat(
            kindling("profile", Path.of("../profile/src/test/resources/logs/adaptive-join.gz"))
                .out())
        .contains(
            "Plan of the slowest stage's query",
            "BroadcastHashJoin",
            "100 rows · Was planned as SortMergeJoin.");
  }
}
