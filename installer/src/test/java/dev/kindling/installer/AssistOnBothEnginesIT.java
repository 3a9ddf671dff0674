package dev.kindling.installer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.assist.Completion;
import dev.kindling.kernel.assist.Problem;
import dev.kindling.kernel.assist.VariableInfo;
import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.NotebookException;
import dev.kindling.kernel.notebook.NotebookFile;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an editor asks of a kernel, where the engines could differ. */
class AssistOnBothEnginesIT {
  private static final Pattern EXAMPLE = Pattern.compile("(?s)```java\\n(.*?) // ([^\\n]*)\\n```");

  @TempDir static Path folder;
  private static List<Session> sessions;

  @BeforeAll
  static void start() throws IOException {
    sessions =
        List.of(
            new Session("embedded", Files.createDirectory(folder.resolve("embedded"))),
            new Session("spark", Files.createDirectory(folder.resolve("spark"))));
  }

  @AfterAll
  static void stop() {
    sessions.forEach(Session::close);
  }

  static List<Session> bothEngines() {
    return sessions;
  }

  @ParameterizedTest(autoCloseArguments = false)
  @MethodSource("bothEngines")
  void theJavaForPySparkAndScalaGivesWhatItsCommentsSay(Session session) throws IOException {
    String page = Files.readString(Path.of("../docs/from-pyspark-and-scala.md"));
    List<MatchResult> examples = EXAMPLE.matcher(page).results().toList();

    assertThat(examples).hasSize(page.split("```java", -1).length - 1);
    for (MatchResult example : examples) {
      assertThat(session.kernel.check(example.group(1), List.of()).join()).isEmpty();
      assertThat(session.print(example.group(1))).isEqualTo(example.group(2));
    }
  }

  @ParameterizedTest(autoCloseArguments = false)
  @MethodSource("bothEngines")
  void aBareLambdaOnADatasetGetsItsCast(Session session) {
    session.succeed(
        """
        var words = spark.createDataset(List.of("a"), Encoders.STRING());
        var groups = words.groupByKey((MapFunction<String, String>) s -> s, Encoders.STRING());
        """);
    for (String code :
        List.of(
            "words.filter(s -> s.isEmpty());",
            "words.map(s -> s.length(), Encoders.INT());",
            "words.map(s -> s.length());",
            "words.flatMap(s -> List.of(s).iterator(), Encoders.STRING());",
            "words.mapPartitions(all -> all, Encoders.STRING());",
            "words.groupByKey(s -> s, Encoders.STRING());",
            "words.foreach(s -> s.length());",
            "words.foreachPartition(all -> all.hasNext());",
            "words.reduce((a, b) -> a + b);",
            "groups.mapValues(s -> s, Encoders.STRING());",
            "groups.mapGroups((key, all) -> key, Encoders.STRING());",
            "groups.flatMapGroups((key, all) -> all, Encoders.STRING());",
            "groups.reduceGroups((a, b) -> a + b);")) {
      List<Problem> problems = session.kernel.check(code, List.of()).join();
      assertThat(problems).as(code).hasSize(1);
      String mended = problems.getFirst().fixes().getFirst().applyTo(code);
      assertThat(Session.textOf(session.succeed(mended), true)).doesNotContain("Warning at");
    }
    assertThat(session.kernel.check("words.foreach(s -> { s.length(); });", List.of()).join())
        .isEmpty();
  }

  @ParameterizedTest(autoCloseArguments = false)
  @MethodSource("bothEngines")
  void lookingAtVariablesRunsNoJobAndFixesNoInput(Session session) {
    session.succeed(
        """
        Files.createDirectory(Path.of("late"));
        Files.writeString(Path.of("late/a"), "a");
        var late = sc.textFile("late", 1).map(String::length);
        var merged = sc.parallelize(List.of(1), 2).repartition(7).union(sc.parallelize(List.of(1), 3));
        var hashed = spark.range(9).repartition(3, col("id")).cache();
        var grouped = hashed.groupBy("id").count();
        var ids = sc.parallelize(List.of(1));
        """);
    int before = session.succeed("ids.count();").jobs().getFirst().id();
    Map<String, List<String>> details = new HashMap<>();
    for (VariableInfo each : session.kernel.variables().join()) {
      details.put(each.name(), each.details().stream().map(VariableInfo.Detail::text).toList());
    }

    assertThat(session.succeed("ids.count();").jobs().getFirst().id()).isEqualTo(before + 1);
    assertThat(details.get("merged")).containsExactly("10", "none", "none");
    assertThat(details.get("hashed"))
        .containsExactly("3", "hash of id", "Disk Memory Deserialized 1x Replicated", "id: bigint");
    assertThat(details.get("grouped")).startsWith("not known without a job");
    assertThat(session.print("Files.writeString(Path.of(\"late/b\"), \"b\"); late.count()"))
        .isEqualTo("2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"embedded", "spark", "spark local-cluster[1,1,1024]"})
  void addedJarsAndFoldersWorkInTasks(String engine, @TempDir Path own) throws IOException {
    Path lib = Files.createDirectories(own.resolve("lib/deep"));
    Repository.jar(
        lib.resolve("a.jar"),
        "A",
        "package far; public class A { public static int one() { return 1; } }",
        "");
    Path packed =
        Repository.jar(
            own.resolve("b.jar"),
            "B",
            "package far; public class B { public static int ten() { return 10; } }",
            "");
    try (FileSystem jar = FileSystems.newFileSystem(packed)) {
      Files.copy(
          jar.getPath("far/B.class"),
          Files.createDirectories(own.resolve("classes/far")).resolve("B.class"));
    }
    try (var session = new Session(engine, own)) {
      session.succeed("sc.parallelize(List.of(1)).count();");
      session.succeed("%jars lib/**/*.jar\n%classpath classes");

      assertThat(
              session.print(
                  "sc.parallelize(List.of(100)).map(n -> n + far.A.one() + far.B.ten()).first()"))
          .isEqualTo("111");
      assertThat(session.kernel.complete("far.", 4).join().matches())
          .extracting(Completion::text)
          .containsExactly("A", "B");
    }
  }

  /** The cases run without errors, so any problem in them is a false alarm. */
  @Test
  void casesAndSamplesRaiseNoAlarm() throws IOException, NotebookException {
    Session session = sessions.getFirst();
    session.kernel.restart();
    for (String place : List.of("../kernel/src/test/cases", "../sample-notebooks/notebooks")) {
      try (Stream<Path> files = Files.list(Path.of(place))) {
        for (Path file : files.filter(NotebookFile::isNotebook).toList()) {
          checkUnrun(file, session);
        }
      }
    }
  }

  private static void checkUnrun(Path file, Session session) throws NotebookException {
    List<String> above = new ArrayList<>();
    for (Cell cell : NotebookFile.read(file).cells()) {
      if (cell.kind() == Cell.Kind.CODE) {
        assertThat(session.kernel.check(cell.source(), above).join())
            .as("%s: %s", file, cell.source())
            .isEmpty();
        above.add(cell.source());
      }
    }
  }
}
