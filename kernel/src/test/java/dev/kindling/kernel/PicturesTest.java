package dev.kindling.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.client.CellListener;
import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.kernel.notebook.NotebookException;
import dev.kindling.kernel.notebook.NotebookFile;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.Status;
import dev.kindling.visualizers.picture.JobsPicture;
import dev.kindling.visualizers.picture.LineagePicture;
import dev.kindling.visualizers.picture.PartitionsPicture;
import dev.kindling.visualizers.picture.Picture;
import dev.kindling.visualizers.picture.RepartitionPicture;
import dev.kindling.visualizers.picture.RepartitionPicture.Flow;
import dev.kindling.visualizers.picture.RepartitionPicture.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PicturesTest {
  private static TestKernel kernel;

  @BeforeAll
  static void start(@TempDir Path folder) {
    kernel = new TestKernel(folder);
    kernel.print("var letters = sc.parallelize(List.of(\"abcdefghijklmn\".split(\"\")), 4);");
  }

  @AfterAll
  static void close() {
    kernel.close();
  }

  private static <P extends Picture> P onlyPicture(Class<P> kind, String code) {
    CellRun run = kernel.run(code);
    assertThat(run.failure()).isEmpty();
    assertThat(TestKernel.displaysOf(run)).hasSize(1);
    return kind.cast(TestKernel.displaysOf(run).getFirst().picture());
  }

  private static List<String> contents(RepartitionPicture picture, Run run) {
    return run.records().stream()
        .map(
            partition ->
                partition.stream()
                    .map(from -> picture.records().get(from.partition()).get(from.position()))
                    .sorted()
                    .collect(Collectors.joining()))
        .toList();
  }

  @Test
  void operatorsKnowTheirLines() {
    Job job =
        onlyPicture(
                JobsPicture.class,
                """
                var pairs = letters
                    .mapToPair(letter -> new Tuple2<>(letter.compareTo("d") < 0 ? letter : "late", 1));

                pairs.reduceByKey(Integer::sum)
                    .count()\
                """)
            .jobs()
            .getFirst();
    assertThat(job.site().line()).isEqualTo(5);
    assertThat(
            job.stages().stream()
                .flatMap(stage -> stage.plan().operators().stream())
                .map(operator -> operator.name() + "@" + operator.site().line()))
        .containsExactly("parallelize@1", "mapToPair@2", "reduceByKey@4");
    assertThat(job.stages().getFirst().keys().heaviest().getFirst())
        .extracting("name", "records")
        .containsExactly("late", 11L);
  }

  @Test
  void dagFillsInWhileTheJobRuns() {
    List<Status> firstStage = new CopyOnWriteArrayList<>();
    var halfDone = new CompletableFuture<Void>();
    String code = "letters.repartition(1).foreach(letter -> Thread.sleep(1_000_000));";
    CompletableFuture<CellRun> run =
        kernel.session.execute(
            "live",
            code,
            new CellListener() {
              @Override
              public void changed(CellRun now) {
                now.jobs().stream()
                    .filter(job -> job.stages().getLast().status() == Status.RUNNING)
                    .forEach(
                        job -> {
                          firstStage.add(job.stages().getFirst().status());
                          halfDone.complete(null);
                        });
              }
            });
    halfDone.join();
    kernel.session.stop();
    assertThat(firstStage).containsOnly(Status.SUCCEEDED);
    assertThat(run.join().jobs().getFirst().status()).isEqualTo(Status.CANCELLED);
  }

  @Test
  void rddAsAValueShowsItsLineageAndRunsNothing() {
    assertThat(onlyPicture(LineagePicture.class, "letters.distinct().repartition(2)").stages())
        .hasSize(3);
    assertThat(kernel.run("letters.distinct()").jobs()).isEmpty();
  }

  @Test
  void partitionsShowsRecordsOnlyWhenTheyAreFew() {
    assertThat(
            onlyPicture(PartitionsPicture.class, "partitions(letters.keyBy(String::length))")
                .records()
                .getFirst())
        .containsExactly("(1,a)", "(1,b)", "(1,c)");
    assertThat(
            onlyPicture(
                PartitionsPicture.class,
                "partitions(sc.parallelize(Collections.nCopies(300, 0), 2));"))
        .isEqualTo(new PartitionsPicture(List.of(150L, 150L), List.of()));
  }

  @Test
  void repartitionAndCoalesceMoveLettersAsSparkDoes() {
    RepartitionPicture picture =
        onlyPicture(RepartitionPicture.class, "repartitionVsCoalesce(letters, 2)");
    assertThat(contents(picture, picture.repartition())).containsExactly("beghjkm", "acdfiln");
    assertThat(contents(picture, picture.coalesce())).containsExactly("abcdefg", "hijklmn");
    assertThat(picture.repartition())
        .extracting(Run::shuffledRecords, Run::stages, Run::upstreamTasks)
        .containsExactly(14L, 2, 4);
    assertThat(picture.coalesce())
        .extracting(Run::shuffledRecords, Run::stages, Run::upstreamTasks)
        .containsExactly(0L, 1, 2);
  }

  @Test
  void shufflesAboveAreChargedToNeitherSide() {
    RepartitionPicture picture =
        onlyPicture(RepartitionPicture.class, "repartitionVsCoalesce(letters.distinct(), 2)");
    assertThat(picture.repartition().shuffledRecords()).isEqualTo(14);
    assertThat(picture.coalesce().shuffledRecords()).isZero();

    String slider =
        TestKernel.displaysOf(kernel.run("repartitionVsCoalesce(letters.distinct(), 2)"))
            .getFirst()
            .sliderId();
    kernel.print("%cluster executors=3");
    var afterLoss =
        (RepartitionPicture) ((Output.Display) kernel.session.slide(slider, 3).join()).picture();
    assertThat(afterLoss.repartition())
        .extracting(Run::shuffledRecords, Run::stages)
        .containsExactly(14L, 2);
  }

  @ParameterizedTest
  @CsvSource({"0,3,2", "5,1,9", "1000,2000,7", "10000,30,2000"})
  void figuresAreThoseOfTheRealCalls(int records, int before, int after) {
    kernel.print(
        "var numbers = sc.parallelize(IntStream.range(0, %d).boxed().toList(), %d).filter(n -> n %% 100 < 30);"
            .formatted(records, before));
    RepartitionPicture picture =
        onlyPicture(RepartitionPicture.class, "repartitionVsCoalesce(numbers, " + after + ")");
    assertThat(picture.repartition().sizes() + "\n")
        .isEqualTo(
            kernel.print("numbers.repartition(" + after + ").glom().map(List::size).collect()"));
    assertThat(picture.coalesce().sizes() + "\n")
        .isEqualTo(
            kernel.print("numbers.coalesce(" + after + ").glom().map(List::size).collect()"));
    assertThat(picture.repartition().flows().stream().mapToLong(Flow::records).sum())
        .isEqualTo(picture.sizes().stream().mapToLong(Long::longValue).sum());
  }

  @Test
  void sliderRunsBothAgainUntilItsCellDoes() {
    String code = "repartitionVsCoalesce(letters, 2)";
    String slider =
        TestKernel.displaysOf(kernel.session.execute("same", code, new CellListener() {}).join())
            .getFirst()
            .sliderId();
    var moved =
        (RepartitionPicture) ((Output.Display) kernel.session.slide(slider, 6).join()).picture();
    assertThat(contents(moved, moved.repartition()))
        .containsExactly("fik", "gjl", "m", "an", "bd", "ceh");
    assertThat(moved.coalesce().sizes()).hasSize(4);

    kernel.session.execute("same", code, new CellListener() {}).join();
    assertThat(kernel.session.slide(slider, 3).join()).isInstanceOf(Output.Failure.class);
  }

  @Test
  void picturesReturnWhenANotebookIsReopened(@TempDir Path folder)
      throws NotebookException, IOException {
    CellRun run =
        kernel.run(
            "partitions(letters); repartitionVsCoalesce(letters, 3); letters.distinct().count();"
                + " letters");
    Path file = folder.resolve("saved.ipynb");
    NotebookFile.write(
        Notebook.of(List.of(Cell.of(Cell.Kind.CODE, "").withRun(1, run.outputs()))), file);

    List<Picture> shown = TestKernel.displaysOf(run).stream().map(Output.Display::picture).toList();
    assertThat(shown).hasSize(4);
    assertThat(NotebookFile.read(file).cells().getFirst().outputs())
        .filteredOn(Output.Display.class::isInstance)
        .extracting("picture")
        .isEqualTo(shown);
    assertThat(Files.readString(file)).contains("\"image/png\": \"iVBOR");
  }
}
