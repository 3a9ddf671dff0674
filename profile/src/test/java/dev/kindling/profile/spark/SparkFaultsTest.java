package dev.kindling.profile.spark;

import static dev.kindling.profile.spark.SparkLines.event;
import static dev.kindling.profile.spark.SparkLines.executor;
import static dev.kindling.profile.spark.SparkLines.jobEnd;
import static dev.kindling.profile.spark.SparkLines.stage;
import static dev.kindling.profile.spark.SparkLines.taskEnd;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.profile.event.Phases;
import dev.kindling.profile.event.Purpose;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.model.CachedBlock;
import dev.kindling.profile.model.MemoryUse;
import dev.kindling.profile.model.ProfileFold;
import dev.kindling.profile.model.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What Spark tells of a task's time, and of work that it does again. */
class SparkFaultsTest {
  private final ProfileFold fold = new ProfileFold();
  private final SparkEvents events = new SparkEvents(CallSites.AS_NAMED, fold);

  private List<Stage> feed(String... lines) {
    Stream.of(lines).forEach(events::accept);
    return fold.snapshot().jobs().getLast().stages();
  }

  /** A job in which a cached RDD 0 is shuffled into another. */
  private static String job(int id, int writer, int readingRdd) {
    String info =
        "{'Stage ID':%d,'Number of Tasks':2,'Parent IDs':[%s],'RDD Info':[{'RDD ID':%d,'Parent"
            + " IDs':[%s],'Storage Level':{'Use Memory':%b},'Number of Partitions':2}]}";
    return event(
        "JobStart",
        "'Job ID':%d,'Submission Time':1,'Stage Infos':[" + info + "," + info + "]",
        id,
        writer,
        "",
        0,
        "",
        true,
        writer + 1,
        writer,
        readingRdd,
        0,
        false);
  }

  private static String block(String executor, String level) {
    return event(
        "BlockUpdated",
        "'Block Updated Info':{'Block Manager ID':{'Executor ID':'%s'},'Block"
            + " ID':'rdd_0_1','Storage Level':{"
            + level
            + "},'Memory Size':9,'Disk Size':4}",
        executor);
  }

  private void writeShuffle() {
    feed(
        executor("1", 2),
        job(0, 0, 1),
        stage("Submitted", 0, 0, 2),
        taskEnd(0, 0, 0, 0, "Success"),
        taskEnd(0, 0, 1, 1, "Success"),
        stage("Completed", 0, 0, 2));
  }

  @Test
  void aTasksTimeIsSplitAsSparksOwnTimelineDoes() {
    String end =
        event(
            "TaskEnd",
            "'Stage ID':0,'Task End Reason':{'Reason':'Success'},'Task"
                + " Info':{'Speculative':true,'Launch Time':10,'Finish Time':110},'Task"
                + " Metrics':{'Executor Run Time':80,'Disk Bytes Spilled':7,'Shuffle Read"
                + " Metrics':{'Fetch Wait Time':5},'Shuffle Write Metrics':{'Shuffle Write"
                + " Time':3000000}}");
    Task task = feed(job(0, 0, 1), end).getFirst().tasks().getFirst();

    assertThat(task.phases()).isEqualTo(new Phases(20_000, 5_000, 3_000));
    assertThat(task.metrics().spilledBytes()).isEqualTo(7);
    assertThat(task.purpose()).isEqualTo(Purpose.SPECULATIVE);
  }

  @Test
  void outputIsLostOnlyOnceAFetchHasFailed() {
    writeShuffle();
    String removal = event("ExecutorRemoved", "'Timestamp':7,'Executor ID':'1'");
    assertThat(feed(stage("Submitted", 1, 0, 2), removal).getFirst().lostAt()).isEmpty();

    List<Stage> stages =
        feed(
            taskEnd(1, 0, 8, 0, "FetchFailed"),
            stage("Submitted", 0, 1, 2),
            taskEnd(0, 1, 12, 0, "Success"),
            stage("Submitted", 1, 1, 2),
            taskEnd(1, 1, 20, 0, "Success"),
            taskEnd(1, 1, 21, 1, "Success"));
    assertThat(stages.getFirst().lostAt()).isEqualTo(Map.of(0, 7_000L, 1, 7_000L));
    assertThat(stages.getFirst().tasksDone()).isEqualTo(1);
    assertThat(stages.getFirst().tasks().getLast().purpose()).isEqualTo(Purpose.RECOMPUTE);
    assertThat(stages.getLast().tasks())
        .map(Task::purpose)
        .containsExactly(Purpose.FIRST, Purpose.RETRY, Purpose.FIRST);
  }

  @Test
  void aLaterJobRecomputesOnlyAShuffleThatWasWrittenBefore() {
    writeShuffle();

    assertThat(feed(jobEnd(0), job(1, 2, 1), taskEnd(2, 0, 5, 1, "Success")).getFirst().tasks())
        .map(Task::purpose)
        .containsExactly(Purpose.RECOMPUTE);
    assertThat(feed(jobEnd(1), job(2, 4, 2), taskEnd(4, 0, 6, 1, "Success")).getFirst().tasks())
        .map(Task::purpose)
        .containsExactly(Purpose.FIRST);
  }

  @Test
  void aBlockChangesItsFormIsEvictedAndComputedAgain() {
    List<CachedBlock.Form> forms = new ArrayList<>();
    feed(executor("1", 2), job(0, 0, 1));
    for (String level :
        List.of(
            "'Use Memory':true,'Deserialized':true", "'Use Disk':true", "", "'Use Memory':true")) {
      feed(block("1", level));
      forms.add(fold.cluster().cache().getFirst().blocks().getFirst().form());
    }

    assertThat(forms).map(String::valueOf).containsExactly("OBJECTS", "DISK", "EVICTED", "BYTES");
    assertThat(feed(taskEnd(0, 0, 0, 1, "Success")).getFirst().recomputedBlocks())
        .isEqualTo(Map.of(0, List.of(1)));
    assertThat(fold.cluster().executors().getFirst().memory())
        .isEqualTo(new MemoryUse(9, 0, 0, 0, 0, 0, true));
  }
}
