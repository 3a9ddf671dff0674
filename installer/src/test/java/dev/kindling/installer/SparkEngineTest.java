package dev.kindling.installer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.launch.KernelCommand;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.Stage;
import dev.kindling.profile.model.Status;
import dev.kindling.profile.plan.PlanNode;
import dev.kindling.profile.plan.PlanTree;
import dev.kindling.profile.plan.QueryPlans;
import dev.kindling.visualizers.picture.JobsPicture;
import dev.kindling.visualizers.picture.Picture;
import dev.kindling.visualizers.picture.PlanPicture;
import dev.kindling.visualizers.picture.TablePage;
import dev.kindling.visualizers.picture.TablePicture;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Cells on a local Apache Spark. */
class SparkEngineTest {
  private static Session spark;
  private static Session embedded;

  @BeforeAll
  @Timeout(value = 15, unit = TimeUnit.MINUTES)
  static void start(@TempDir Path folder) throws Exception {
    Session.spark();
    KernelCommand command = Repository.create(folder);
    spark = new Session(command, "spark", folder);
    embedded = new Session(command, "embedded", folder);
  }

  @AfterAll
  static void stop() {
    spark.close();
    embedded.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"rdd-core", "notebook"})
  void printsWhatTheCasesSay(String name, @TempDir Path folder) throws IOException {
    assertThat(Command.run("run", Command.copyOfCase(name, folder), "--engine", "spark").printed())
        .isEqualTo(Command.outputOfCase(name));
  }

  @Test
  void stagesNameTheSameCallsAndLinesAsOnTheEmbeddedEngine() {
    String cell =
        """
        var counts = sc.parallelize(List.of("a b", "b"), 2)
            .flatMap(line -> List.of(line.split(" ")).iterator())
            .mapToPair(word -> new Tuple2<>(word, 1))
            .reduceByKey(Integer::sum);
        counts.count();
        counts.collect();
        """;
    assertThat(outlineOf(spark.succeed(cell)))
        .isEqualTo(outlineOf(embedded.succeed(cell)))
        .contains("SKIPPED [parallelize@1, flatMap@2, mapToPair@3]");
    assertThat(pictureOf(spark.succeed("counts"))).isEqualTo(pictureOf(embedded.succeed("counts")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"partitions(%s)", "repartitionVsCoalesce(%s, 3)"})
  void helpersShowTheSameAsOnTheEmbeddedEngine(String helper) {
    String cell =
        helper.formatted("sc.parallelize(IntStream.range(0, 20).boxed().toList(), 5)") + ";";
    CellRun run = spark.succeed(cell);
    assertThat(run.outputs()).hasSize(1);
    assertThat(pictureOf(run)).isEqualTo(pictureOf(embedded.succeed(cell)));
  }

  @Test
  void followingARecordIsRefusedByName() {
    assertThat(spark.fail("follow(sc.parallelize(List.of(1)), 1);"))
        .contains("Only the embedded engine");
  }

  @Test
  void eachEngineReadsTheOthersObjectFilesButForTuples() {
    for (Session writer : List.of(spark, embedded)) {
      Session reader = writer == spark ? embedded : spark;
      String folder = "\"" + UUID.randomUUID();
      writer.succeed("sc.parallelize(List.of(7)).saveAsObjectFile(" + folder + "-plain\");");
      writer.succeed(
          "sc.parallelize(List.of(7)).keyBy(n -> n).saveAsObjectFile(" + folder + "-pairs\");");

      assertThat(reader.print("sc.objectFile(" + folder + "-plain\").collect()")).isEqualTo("[7]");
      assertThat(reader.fail("sc.objectFile(" + folder + "-pairs\").count()"))
          .contains(writer == spark ? "the Spark engine saved this file" : "dev.kindling");
    }
  }

  @Test
  void stopEndsTasksThatNeverLookUpAndKeepsVariables() {
    spark.succeed("var four = sc.parallelize(List.of(1, 2, 3, 4), 4);");
    var endless =
        spark.startUntil(
            "four.foreach(x -> { while (true) {} });",
            run -> run.jobs().stream().anyMatch(job -> job.stages().getLast().runningTasks() == 4));
    spark.kernel.stop();

    assertThat(endless.join().failure().orElseThrow().message()).contains("variables are kept");
    assertThat(endless.join().jobs()).extracting(Job::status).containsExactly(Status.CANCELLED);
    assertThat(spark.print("four.count()")).isEqualTo("4");
  }

  @Test
  void failedTaskIsExplainedByTheCellsLine() {
    assertThat(
            spark.fail(
                "int inverse(int x) { return 1 / x; }\n"
                    + "sc.parallelize(List.of(0)).map(x -> inverse(x)).count()"))
        .contains("/ by zero", "line 1, in inverse")
        .doesNotContain("org.apache.spark.scheduler");
  }

  @Test
  void librariesAndPropertiesWorkOnEitherEngine() {
    for (Session session : List.of(spark, embedded)) {
      session.succeed("%maven " + Repository.GREETER + "\n%conf spark.default.parallelism 3");
      assertThat(
              session.print(
                  "sc.parallelize(List.of(1)).map(words.Greeter::greet).glom().collect()"))
          .isEqualTo("[[], [], [Hi 1!]]");
      assertThat(session.fail("%maven test.kindling:absent:1")).contains("test.kindling:absent");
      session.succeed("%conf spark.default.parallelism=4");
    }
  }

  @Test
  void propertyOfTheSessionKeepsRddsAndOneThatSparkRefusesIsTakenBack() {
    spark.succeed("var one = sc.parallelize(List.of(1));");
    assertThat(
            spark.print(
                "%conf spark.sql.shuffle.partitions 3\n"
                    + "spark.conf().get(\"spark.sql.shuffle.partitions\") + one.count()"))
        .isEqualTo("31");
    assertThat(spark.fail("%conf spark.sql.shuffle.partitions many"))
        .contains("shuffle.partitions", "many");
    assertThat(spark.fail("%conf spark.serializer no.Such")).contains("no.Such");
    assertThat(spark.print("sc.parallelize(List.of(1)).count()")).isEqualTo("1");
  }

  @Test
  void secretPropertyStaysOutOfFailuresLogsAndPictures() {
    CellRun run =
        spark.run(
            """
            %conf spark.site.password hunter2
            String secret = sc.getConf().get("spark.site.password");
            sc.parallelize(List.of(1)).foreach(x -> { throw new IOException("no entry for " + secret); });
            """);
    assertThat(run.outputs().toString()).contains("no entry for *").doesNotContain("hunter2");
  }

  @Test
  void refusedCellOfPropertiesLeavesNoneOfThemSet() {
    spark.fail("%conf spark.sql.ansi.enabled false\n%conf spark.sql.shuffle.partitions many");
    assertThat(spark.print("spark.conf().get(\"spark.sql.ansi.enabled\")")).isEqualTo("true");
  }

  @Test
  void methodThatUsesScStillWorksAfterTheContextWasStopped() {
    spark.succeed("long one() { return sc.parallelize(List.of(1)).count(); }\nsc.stop();");
    assertThat(spark.print("one()")).isEqualTo("1");
  }

  @ParameterizedTest(autoCloseArguments = false)
  @MethodSource("bothEngines")
  void repartitionIsMeasuredAfterTheContextWasStopped(Session session) {
    session.succeed("sc.parallelize(List.of(1)).count();\nsc.stop();");

    CellRun moves =
        session.succeed("repartitionVsCoalesce(sc.parallelize(List.of(1, 2, 3), 3), 2)");

    assertThat(pictureIn(moves, Picture.class).text())
        .contains(
            "repartition(2): 3 records shuffled, 2 stages, 3 tasks upstream",
            "coalesce(2): 0 records shuffled, 1 stage, 2 tasks upstream");
  }

  @Test
  void pastedProgramGetsAContextOfItsOwnAndScComesBack() {
    assertThat(spark.print(ProgramsTest.JOB.replace("FACTOR", "2").replace("args[0]", "\"5\"")))
        .endsWith("sum 20");
    assertThat(spark.succeed("sc.parallelize(List.of(1)).count()").jobs()).hasSize(1);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void listensOnLoopbackOnly() throws IOException {
    String process =
        spark.print("sc.parallelize(List.of(1)).count(); ProcessHandle.current().pid()");
    Set<String> sockets = new HashSet<>();
    try (Stream<Path> files = Files.list(Path.of("/proc", process, "fd"))) {
      for (Path file : files.filter(Files::exists).toList()) {
        sockets.add(Files.readSymbolicLink(file).toString());
      }
    }
    List<String> listening =
        Stream.concat(Files.lines(Path.of("/proc/net/tcp")), Files.lines(Path.of("/proc/net/tcp6")))
            .map(line -> line.strip().split("\\s+"))
            .filter(row -> row[3].equals("0A") && sockets.contains("socket:[" + row[9] + "]"))
            .map(row -> row[1])
            .toList();

    int webUi = URI.create(spark.application.orElseThrow().webUi()).getPort();
    assertThat(listening)
        .anyMatch(address -> address.endsWith(":%04X".formatted(webUi)))
        .allMatch(address -> address.contains("0100007F:"));
  }

  @Test
  void embeddedKernelCannotEvenLoadSpark() {
    assertThat(embedded.fail("Class.forName(\"org.apache.spark.SparkContext\")"))
        .contains("ClassNotFound");
  }

  private static List<String> outlineOf(CellRun run) {
    return run.jobs().stream()
        .flatMap(
            job ->
                Stream.concat(
                    Stream.of(job.action() + "@" + job.site().line()),
                    job.stages().stream().map(SparkEngineTest::outlineOf)))
        .toList();
  }

  private static String outlineOf(Stage stage) {
    return stage.status()
        + " "
        + stage.plan().operators().stream()
            .map(call -> call.name() + "@" + call.site().line())
            .toList();
  }

  private static String pictureOf(CellRun run) {
    return ((Output.Display) run.outputs().getLast()).picture().text();
  }

  private static Stream<Named<Session>> bothEngines() {
    return Stream.of(Named.of("embedded", embedded), Named.of("spark", spark));
  }

  private static <T extends Picture> T pictureIn(CellRun run, Class<T> kind) {
    return run.outputs().stream()
        .filter(Output.Display.class::isInstance)
        .map(output -> ((Output.Display) output).picture())
        .filter(kind::isInstance)
        .map(kind::cast)
        .findFirst()
        .orElseThrow();
  }

  @ParameterizedTest(autoCloseArguments = false)
  @MethodSource("bothEngines")
  void sqlGivesATableThatReadsAsShowPrintsAndSortsAllRows(Session session) {
    CellRun run =
        session.succeed(
            """
            %%sql
            CREATE OR REPLACE TEMP VIEW odd AS -- a ; here ends nothing
            SELECT id, id % 2 AS parity, IF(id = 0, NULL, 'NULL') AS word, array(id, NULL) AS xs, x'61' AS b,
              ';\\\\ \"\"\" \\t 日本 // that is too long' AS t, map(1, 2) AS m FROM range(0, 45, 1, 2);
            SELECT * FROM odd\
            """);
    TablePicture table = pictureIn(run, TablePicture.class);

    assertThat(table.text()).isEqualTo(session.print("spark.table(\"odd\").show();"));
    assertThat(table.rows().stream().limit(2).map(row -> row.get(2))).containsExactly(null, "NULL");
    String id = ((Output.Display) run.outputs().getFirst()).sliderId();
    TablePage last = table.page().afterClickOn(1).afterClickOn(1).turned(2);
    var sorted =
        (TablePicture) ((Output.Display) session.kernel.slide(id, last.code()).join()).picture();
    assertThat(sorted.rows()).map(List::getFirst).containsExactly("36", "38", "40", "42", "44");
    assertThat(sorted.headline()).isEqualTo("Rows 41–45 of 45");
  }

  @ParameterizedTest(autoCloseArguments = false)
  @MethodSource("bothEngines")
  void sqlIsCompletedAndItsMistakesAreMarked(Session session) {
    session.succeed(
        "%%sql CREATE OR REPLACE TEMP VIEW people AS SELECT 1 AS age, 'a' AS `first name`");
    String cell = "%%sql\nSELECT p. FROM people p WHERE upp AND a JOIN peo";
    Function<String, List<String>> after =
        typed ->
            session
                .kernel
                .complete(cell, cell.lastIndexOf(typed) + typed.length())
                .join()
                .matches()
                .stream()
                .map(match -> match.text())
                .toList();

    assertThat(after.apply("p.")).containsExactly("age", "`first name`");
    assertThat(after.apply("upp")).containsExactly("upper");
    assertThat(after.apply("AND a")).startsWith("age").contains("AS", "abs");
    assertThat(after.apply("JOIN peo")).containsExactly("people");
    assertThat(
            session.fail("%%sql\nSET spark.sql.ansi.enabled;\nSELECT 1,\n  p.agee FROM people p"))
        .startsWith("AnalysisException at cell")
        .contains("line 4", "Did you mean")
        .endsWith("\n    p.agee FROM people p\n    ^^^^^^");
  }

  @ParameterizedTest(autoCloseArguments = false)
  @MethodSource("bothEngines")
  void anActionShowsItsPlansAndADataFrameAsAValueRunsNothing(Session session) {
    CellRun value =
        session.succeed(
            "var joined = spark.range(0, 100, 1, 2).join(spark.range(7), \"id\");\njoined");
    JobsPicture jobs = pictureIn(session.succeed("joined.count()"), JobsPicture.class).byQuery();
    QueryPlans plans = jobs.plansOf(jobs.jobs().getFirst()).orElseThrow();

    assertThat(value.jobs()).isEmpty();
    assertThat(pictureIn(value, PlanPicture.class).text())
        .startsWith("id: bigint")
        .contains("BroadcastHashJoin");
    assertThat(jobs.jobs()).hasSize(1);
    assertThat(jobs.jobs().getFirst().stages()).hasSize(3).allMatch(Stage::ran);
    assertThat(plans.logical().optimized().node(0).name()).isEqualTo("Aggregate");
    assertThat(plans.physical().entries())
        .map(PlanTree.Entry::node)
        .filteredOn(node -> !node.reason().isEmpty())
        .map(PlanNode::rows)
        .containsExactly(7L);
    CellRun moves = session.succeed("repartitionVsCoalesce(spark.range(0, 14, 1, 4), 2)");
    assertThat(pictureIn(moves, Picture.class).text())
        .contains("repartition(2): 14 records shuffled, 2 stages", "coalesce(2): 0 records");
  }

  @ParameterizedTest(autoCloseArguments = false)
  @MethodSource("bothEngines")
  void aScanSaysHowManyFilesItRead(Session session, @TempDir Path files) {
    String path = "\"" + files.resolve("halves") + "\"";
    session.succeed(
        "spark.range(0, 8, 1, 2).selectExpr(\"id\", \"id % 2 AS"
            + " half\").write().partitionBy(\"half\").json("
            + path
            + ");");
    session.succeed("var halves = spark.read().json(" + path + ");");
    JobsPicture jobs =
        pictureIn(session.succeed("halves.filter(\"half = 1\").collectAsList()"), JobsPicture.class)
            .byQuery();

    PlanNode scan =
        jobs.plansOf(jobs.jobs().getFirst()).orElseThrow().physical().entries().getLast().node();
    assertThat(scan.reason()).containsAnyOf("Read 2 of 4 files", "Files read: 2,");
  }

  @Test
  void aLoopOfQueriesKeepsThePlansOfTheLastFew() {
    JobsPicture picture =
        pictureIn(
            embedded.succeed("for (int i = 0; i < 200; i++) spark.range(i, 300).count();"),
            JobsPicture.class);

    assertThat(picture.queries()).hasSizeBetween(1, JobsPicture.MAX_JOBS);
    assertThat(picture.plansOf(picture.jobs().getLast()).orElseThrow().physical().toString())
        .contains("(199, 300");
  }

  @Test
  void eachEngineReadsTheOthersParquet(@TempDir Path folder) {
    String query =
        """
        SELECT id, tinyint(-id) tiny, float(id / 4) real, IF(id = 1, NULL, concat('é', id)) text, -id / 3.0 narrow,
          CAST(-id / 3 AS DECIMAL(38, 9)) wide, DATE '1000-01-01' day, TIMESTAMP '1960-01-01 01:02:03.000004' time,
          TIMESTAMP_NTZ '2020-01-01 01:02:03' clock, INTERVAL '1-2' YEAR TO MONTH months, INTERVAL '3' HOUR hours,
          map('k', array(id, NULL)) map, IF(id = 1, NULL, struct(id, array(struct(id)) list)) nested
        FROM range(3)\
        """;
    String write = "spark.sql(\"%s\").coalesce(1).write().parquet(\"%s\");";
    Path ours = folder.resolve("embedded");
    Path theirs = folder.resolve("spark");
    embedded.succeed(write.formatted(query.replace('\n', ' '), ours));
    spark.succeed(write.formatted(query.replace('\n', ' '), theirs));
    assertThat(List.of(parquet(embedded, theirs), parquet(spark, ours)))
        .containsOnly(parquet(spark, theirs));
  }

  /** Where a copy of them lies beside the repository. */
  @Test
  void bothEnginesReadPublicParquetFilesAlike() throws IOException {
    Path folder = Path.of("../../shared/public/parquet").toAbsolutePath().normalize();
    assumeTrue(Files.isDirectory(folder));
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files)
          .isNotEmpty()
          .allSatisfy(
              file ->
                  assertThat(parquet(embedded, file))
                      .as("%s", file)
                      .isEqualTo(parquet(spark, file)));
    }
  }

  private static String parquet(Session session, Path path) {
    return session.print(
        "var stored = spark.read().parquet(\"%s\"); stored.printSchema(); stored.show(1000, false);"
            .formatted(path));
  }
}
