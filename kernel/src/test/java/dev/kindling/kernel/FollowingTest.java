package dev.kindling.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.notebook.Output;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Following a record from a cell: by a call, and by a click. */
class FollowingTest {
  private static TestKernel kernel;

  @BeforeAll
  static void start(@TempDir Path folder) {
    kernel = new TestKernel(folder);
    kernel.print(
        """
        int factor = 10;
        var words = sc.parallelize(List.of("oak", "elm", "olive", "ash"), 2);
        var lengths = words.mapToPair(word -> new Tuple2<>(word.charAt(0), word.length() * factor));
        var sums = lengths.reduceByKey(Integer::sum);
        factor = 0;
        """);
  }

  @AfterAll
  static void close() {
    kernel.close();
  }

  private static String click(String id, int place) {
    Output answer = kernel.session.slide(id, place).join();
    return answer instanceof Output.Display display
        ? display.picture().text()
        : ((Output.Failure) answer).message();
  }

  @Test
  void callPrintsTheWay() {
    var printed = kernel.print("follow(sums, new Tuple2<>('o', 80)).text()");

    assertThat(printed)
        .isEqualTo(
            """
            (o,80) comes from 2 input records
              1. parallelize at cell 1, line 2
                 P0: oak
                 P1: olive
              2. mapToPair at cell 1, line 3
                 P0: (o,30)
                 P1: (o,50)
              3. reduceByKey at cell 1, line 4 · shuffle · all records with the key
                 P1: (o,80)
            """);
  }

  @Test
  void recordsOfAListCanBeClicked() {
    var result =
        (Output.Result) kernel.run("words.glom().map(List::getLast).top(2)").outputs().getFirst();

    assertThat(result.text()).isEqualTo("[elm, ash]");
    assertThat(click(result.links().id(), 1))
        .contains(
            "ash comes from at most 2 input records",
            "P1: olive, ash",
            "opaque, so its whole input partition is shown");
  }

  @Test
  void recordsOfPartitionsCanBeClickedUnlessTheyChange() {
    String steady = TestKernel.displaysOf(kernel.run("partitions(lengths)")).getFirst().sliderId();
    String random =
        TestKernel.displaysOf(
                kernel.run("partitions(words.map(word -> word + '@' + UUID.randomUUID()))"))
            .getFirst()
            .sliderId();

    assertThat(click(steady, 2))
        .startsWith("(o,50) comes from 1 input record")
        .contains("P1: olive");
    assertThat(click(random, 0)).contains("no longer comes out");
  }

  @Test
  void stopEndsItAndTheKernelLives() {
    CompletableFuture<CellRun> run =
        kernel.startAndAwaitOutput(
            "follow(words.map(word -> { while (true) { System.out.println(); Thread.sleep(50); }"
                + " }), 1)");
    kernel.session.stop();

    assertThat(run.join().failure()).isPresent();
    assertThat(kernel.print("words.count()")).isEqualTo("4\n");
  }
}
