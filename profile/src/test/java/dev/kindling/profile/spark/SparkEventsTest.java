package dev.kindling.profile.spark;

import static dev.kindling.profile.spark.SparkLines.event;
import static dev.kindling.profile.spark.SparkLines.executor;
import static dev.kindling.profile.spark.SparkLines.job;
import static dev.kindling.profile.spark.SparkLines.jobEnd;
import static dev.kindling.profile.spark.SparkLines.recorded;
import static dev.kindling.profile.spark.SparkLines.stage;
import static dev.kindling.profile.spark.SparkLines.taskEnd;
import static dev.kindling.profile.spark.SparkLines.taskStart;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.profile.event.CallSite;
import dev.kindling.profile.event.Operator;
import dev.kindling.profile.event.Purpose;
import dev.kindling.profile.event.ShuffleInput;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.event.Volume;
import dev.kindling.profile.model.ClusterFold;
import dev.kindling.profile.model.ClusterState;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.Profile;
import dev.kindling.profile.model.ProfileFold;
import dev.kindling.profile.model.Stage;
import dev.kindling.profile.model.Status;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class SparkEventsTest {
  private static final List<String> FIRST_JOBS = recorded().lines().limit(60).toList();

  private final ProfileFold fold = new ProfileFold();
  private final ClusterFold cluster = new ClusterFold(ClusterState.EMPTY);
  private SparkEvents events = new SparkEvents(CallSites.AS_NAMED, fold.andThen(cluster));

  private Profile feed(String... lines) {
    Stream.of(lines).flatMap(String::lines).forEach(events::accept);
    return fold.snapshot();
  }

  private static String names(Job job) {
    return job.stages().stream()
        .map(
            stage ->
                stage.plan().operators().stream()
                    .map(Operator::name)
                    .collect(Collectors.joining(" ")))
        .collect(Collectors.joining(" | "));
  }

  @Test
  void eachApiCallIsOneOperator() {
    assertThat(feed(recorded()).jobs())
        .map(job -> job.action() + ": " + names(job))
        .containsExactly(
            "collect: parallelize mapToPair | reduceByKey",
            "count: parallelize mapToPair | reduceByKey mapValues",
            "count: parallelize mapToPair | parallelize mapToPair | reduceByKey join values"
                + " distinct | distinct",
            "count: parallelize repartition | repartition coalesce",
            "sortByKey: parallelize mapToPair sortByKey",
            "take: parallelize mapToPair | sortByKey keys",
            "sortBy: parallelize union sortBy",
            "count: parallelize union sortBy | sortBy",
            "countByValue: textFile flatMap countByValue | countByValue",
            "count: parallelize mapToPair | groupByKey");
  }

  @Test
  void shufflesHaveTheirKindAndReader() {
    List<Job> jobs = feed(recorded()).jobs();
    assertThat(
            Stream.of(0, 3, 5)
                .map(job -> jobs.get(job).stages().getLast().plan().inputs().getFirst()))
        .containsExactly(
            new ShuffleInput(0, 2, ShuffleInput.Kind.BY_KEY),
            new ShuffleInput(8, 14, ShuffleInput.Kind.ROUND_ROBIN),
            new ShuffleInput(11, 18, ShuffleInput.Kind.RANGE));
    assertThat(jobs.get(1).stages())
        .map(Stage::status)
        .containsExactly(Status.SKIPPED, Status.SUCCEEDED);
  }

  @Test
  void aCollectionIsNotMeasuredButTheCacheAndFilesAre() {
    List<Job> jobs = feed(recorded()).jobs();
    assertThat(jobs.getFirst().stages().getFirst().totals().read()).isEmpty();
    assertThat(jobs.getFirst().stages().getFirst().cachedOperators()).isEmpty();
    assertThat(jobs.getLast().stages().getFirst().totals().read().map(Volume::records))
        .hasValue(100L);
    assertThat(jobs.getLast().stages().getFirst().cachedOperators()).containsExactly(1);
    assertThat(jobs.get(8).stages().getFirst().totals().read().map(Volume::records)).hasValue(11L);
  }

  @Test
  void aPlaceThatIsNotTheUsersIsLookedUpInTheStack() {
    var site = new CallSite("cell", "cell 1", 1);
    events =
        new SparkEvents(
            (file, line) ->
                Optional.of(site).filter(_ -> file.equals("$JShell$29.java") && line == 35),
            fold);
    assertThat(feed(recorded()).stagesRun().getFirst().plan().operators())
        .map(Operator::site)
        .containsExactly(null, site);
  }

  @Test
  void idsGoOnInALaterContext() {
    Profile profile = feed(recorded(), recorded());
    assertThat(profile.jobs()).map(Job::id).isEqualTo(IntStream.range(0, 20).boxed().toList());
    assertThat(profile.stagesRun()).map(Stage::id).doesNotHaveDuplicates();
    assertThat(profile.taskCount())
        .isEqualTo(2 * recorded().lines().filter(line -> line.contains("ListenerTaskEnd")).count());
  }

  @Test
  void executorsComeAndGoWithTheirCache() {
    feed(recorded().substring(0, recorded().indexOf("{\"Event\":\"SparkListenerApplicationEnd")));
    assertThat(cluster.snapshot().living())
        .singleElement()
        .matches(
            load ->
                load.executor().cores() == 4
                    && load.executor().memoryBytes() > 0
                    && load.memory().cache() > 0);
    feed(event("UnpersistRDD", "'RDD ID':1"), executor("1", 2));
    assertThat(cluster.snapshot().living())
        .map(load -> load.memory().cache())
        .containsExactly(0L, 0L);
    feed(event("ExecutorRemoved", "'Executor ID':'driver'"));
    assertThat(cluster.snapshot().living()).map(load -> load.executor().id()).containsExactly("1");
  }

  @Test
  void aTaskThatIsReportedEarlyWaitsForItsCore() {
    feed(executor("1", 2), job(0, 0), taskStart(0, 0), taskStart(0, 1), taskStart(0, 2));
    assertThat(cluster.snapshot().living().getFirst().busyCores()).containsOnly(0, 1);
    Profile profile =
        feed(
            taskEnd(0, 0, 1, 1, "Success"),
            taskEnd(0, 0, 2, 0, "TaskKilled"),
            taskEnd(0, 0, 0, 0, "Success"));
    assertThat(profile.stagesRun().getFirst().tasks())
        .map(task -> task.slot().core())
        .containsExactly(1, 1, 0);
    assertThat(cluster.snapshot().living().getFirst().busyCores()).isEmpty();
  }

  @Test
  void aSharedStageIsInBothJobsAndCountedOnce() {
    Profile profile =
        feed(
            job(0, 0),
            job(1, 0, 1),
            stage("Submitted", 0, 0, 2),
            taskEnd(0, 0, 0, 0, "Success"),
            jobEnd(0),
            taskEnd(0, 0, 1, 1, "Success"));
    assertThat(profile.jobs())
        .map(job -> job.stages().getFirst().tasksDone())
        .containsExactly(2, 2);
    assertThat(profile.jobs().getLast().stages().getFirst().status()).isEqualTo(Status.RUNNING);
    assertThat(profile.taskCount()).isEqualTo(2);
    assertThat(profile.shuffleWritten().bytes()).isEqualTo(20);
  }

  @Test
  void stagesWithNoJobAndTasksWithNoStageAreCounted() {
    Profile profile =
        feed(
            stage("Submitted", 4, 0, 2),
            taskEnd(4, 0, 0, 0, "Success"),
            taskEnd(7, 0, 1, 0, "Success"),
            jobEnd(3));
    assertThat(profile.jobCount()).isZero();
    assertThat(profile.stagesRun()).map(Stage::id).containsExactly(4, 7);
    assertThat(profile.taskCount()).isEqualTo(2);
  }

  @Test
  void lostOutputShowsAsARetry() {
    Profile profile =
        feed(
            job(0, 0),
            stage("Submitted", 0, 0, 2),
            taskEnd(0, 0, 0, 0, "Success"),
            taskEnd(0, 0, 0, 0, "Resubmitted"),
            taskEnd(0, 0, 1, 1, "FetchFailed"),
            stage("Completed", 0, 0, 2),
            stage("Submitted", 0, 1, 2),
            taskEnd(0, 1, 5, 0, "Success"),
            taskEnd(0, 1, 6, 1, "Success"),
            stage("Completed", 0, 1, 2));
    Stage stage = profile.stagesRun().getFirst();
    assertThat(
            List.of(
                stage.attempts(),
                stage.partitionsWith(Purpose.RETRY),
                stage.partitionsWith(Purpose.RECOMPUTE),
                stage.tasksDone()))
        .containsExactly(2, 1, 1, 2);
    assertThat(stage.lostAt()).containsOnlyKeys(0);
    assertThat(stage.attemptsRun()).hasSize(4);
    assertThat(stage.tasks().get(1).failure()).isEqualTo("Its output was lost with executor 1");
    assertThat(stage.totals().shuffleWrite().bytes()).isEqualTo(20);
    assertThat(profile.shuffleWritten().bytes()).isEqualTo(30);
  }

  @Test
  void aTaskWhoseOutputIsLostIsNoLongerDone() {
    Profile profile =
        feed(job(0, 0), taskEnd(0, 0, 0, 0, "Success"), taskEnd(0, 0, 0, 0, "Resubmitted"));
    assertThat(profile.stagesRun().getFirst().tasksDone()).isZero();
  }

  @Test
  void speculationIsNoRetry() {
    Stage stage =
        feed(job(0, 0), taskEnd(0, 0, 0, 0, "Success"), taskEnd(0, 0, 1, 0, "Success"))
            .stagesRun()
            .getFirst();
    assertThat(stage.wasRetried()).isFalse();
    assertThat(stage.tasksDone()).isEqualTo(1);
  }

  @Test
  void anIndexIsAPartitionOnlyWhenAllAreRun() {
    Profile profile =
        feed(
            job(0, 0),
            stage("Submitted", 0, 0, 2),
            taskEnd(0, 0, 0, -1, "Success"),
            stage("Submitted", 0, 1, 1),
            taskEnd(0, 1, 5, -1, "Success"));
    assertThat(profile.stagesRun().getFirst().tasks())
        .map(Task::partition)
        .containsExactly(0, Task.UNKNOWN_PARTITION);
  }

  @Property(seed = "3", tries = 150)
  void noMissingOrOddFieldStopsTheMapping(@ForAll Random random) {
    var run = new SparkEventsTest();
    long taskEnds = 0;
    for (String line : FIRST_JOBS) {
      JsonNode event = JsonMapper.shared().readTree(line);
      spoil(event, random);
      byte[] bytes = event.toString().getBytes(UTF_8);
      boolean mapped = run.events.acceptAll(List.of(ByteBuffer.wrap(bytes))) == 0;
      taskEnds += mapped && event.path("Event").toString().endsWith("TaskEnd\"") ? 1 : 0;
    }
    assertThat(run.fold.snapshot().taskCount()).isEqualTo(taskEnds);
  }

  private static void spoil(JsonNode node, Random random) {
    node.forEach(child -> spoil(child, random));
    if (node instanceof ObjectNode object) {
      for (String name : List.copyOf(object.propertyNames())) {
        switch (random.nextInt(150)) {
          case 0 -> object.remove(name);
          case 1 -> object.putNull(name);
          case 2 -> object.put(name, -7);
          case 3 -> object.putArray(name).addNull();
          default -> {}
        }
      }
    }
  }
}
