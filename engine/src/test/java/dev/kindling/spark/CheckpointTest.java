package dev.kindling.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindling.api.engine.ClusterShape;
import dev.kindling.profile.event.Event;
import dev.kindling.spark.api.java.JavaRDD;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointTest extends EngineFixture {
  @TempDir Path folder;

  @Test
  void checkpointOutlivesEveryExecutorAndLetsItsLineageGo() {
    sc.sc().setCheckpointDir(folder.toString());
    JavaRDD<Integer> source = numbers(10, 2);
    var ancestor = new WeakReference<>(source.rdd().lineage());
    JavaRDD<Integer> marked = source.repartition(3);
    marked.rdd().checkpoint();
    JavaRDD<Integer> doubled = marked.map(n -> 2 * n);
    List<Integer> before = doubled.collect();
    source = null;
    for (int round = 0; round < 100 && !ancestor.refersTo(null); round++) {
      System.gc();
    }
    assertThat(ancestor.refersTo(null)).isTrue();

    engine.reshape(new ClusterShape(1, 1, 1 << 20));
    assertThat(doubled.collect()).isEqualTo(before);
    assertThat(events(Event.JobStarted.class))
        .extracting(job -> job.stages().size())
        .containsExactly(2, 2, 1);
    assertThat(doubled.toDebugString())
        .contains("ReliableCheckpointRDD")
        .doesNotContain("parallelize");
  }

  @Test
  void checkpointOfAnotherKernelIsRefused() throws IOException {
    sc.setCheckpointDir(folder.toString());
    JavaRDD<Integer> marked = numbers(3, 2);
    marked.checkpoint();
    marked.count();
    String saved = marked.getCheckpointFile().get();
    assertThat(sc.checkpointFile(saved).collect()).containsExactly(0, 1, 2);
    Files.write(Path.of(saved.replace("file:", ""), "_counts"), List.of("another", "1", "2"));
    assertThatThrownBy(() -> sc.checkpointFile(saved)).hasMessageContaining("another kernel");
  }

  @Test
  void localCheckpointIsLostWithItsExecutor() {
    JavaRDD<Integer> marked = numbers(10, 4).map(n -> n + 1);
    marked.rdd().localCheckpoint();
    assertThat(marked.first()).isEqualTo(1);
    assertThat(marked.rdd().isCheckpointed()).isTrue();
    assertThat(marked.count()).isEqualTo(10);
    engine.control().orElseThrow().kill(0);
    assertThatThrownBy(marked::count).hasMessageContaining("Checkpoint block rdd_" + marked.id());
  }

  @Test
  void checkpointNeedsAFolderAndMustComeBeforeTheFirstJob() {
    JavaRDD<Integer> late = numbers(3, 1);
    assertThatThrownBy(() -> late.rdd().checkpoint())
        .isInstanceOf(SparkException.class)
        .hasMessageContaining("setCheckpointDir");
    sc.sc().setCheckpointDir(folder.toString());
    late.count();
    late.rdd().checkpoint();
    late.count();
    assertThat(late.rdd().isCheckpointed()).isFalse();
  }
}
