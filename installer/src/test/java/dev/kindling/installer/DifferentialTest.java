package dev.kindling.installer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.client.CellRun;
import dev.kindling.profile.model.Stage;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;

/**
 * Runs generated pipelines on both engines. {@code -Ddifferential.pipelines=2000} makes it long.
 */
class DifferentialTest {
  private static Session embedded;
  private static Session spark;

  /** What a run printed, and for each job a line about each stage. */
  private record Seen(String printed, List<List<String>> jobs) {}

  @BeforeContainer
  static void start() {
    embedded = new Session("embedded", Path.of("target"));
    spark = new Session("spark", Path.of("target"));
    embedded.succeed(Pipeline.SETUP);
    spark.succeed(Pipeline.SETUP);
  }

  @AfterContainer
  static void stop() {
    embedded.close();
    spark.close();
  }

  @Provide
  Arbitrary<Pipeline> pipelines() {
    return Pipeline.any();
  }

  @Property(seed = "4300", edgeCases = EdgeCasesMode.NONE)
  void enginesAgree(@ForAll("pipelines") Pipeline pipeline) {
    assertThat(seen(embedded, pipeline)).isEqualTo(seen(spark, pipeline));
  }

  /** Stages that do not depend on each other may run in either order. */
  private static Seen seen(Session session, Pipeline pipeline) {
    CellRun run = session.succeed(pipeline.cell());
    return new Seen(
        Session.textOf(run, false),
        run.jobs().stream()
            .map(
                job ->
                    job.stages().stream().map(stage -> describe(stage, pipeline)).sorted().toList())
            .toList());
  }

  private static String describe(Stage stage, Pipeline pipeline) {
    String tasks =
        stage.status()
            + " with "
            + stage.tasks().size()
            + " of "
            + stage.plan().partitions()
            + " tasks";
    return pipeline.exactShuffles()
        ? tasks + ", " + stage.totals().shuffleWrite().records() + " records shuffled"
        : tasks;
  }
}
