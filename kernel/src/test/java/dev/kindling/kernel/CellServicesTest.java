package dev.kindling.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.assist.Names;
import dev.kindling.kernel.assist.VariableInfo;
import dev.kindling.kernel.client.CellListener;
import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.notebook.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** What a running cell has around it: input, output, magics, and a record of its names. */
class CellServicesTest {
  @TempDir static Path folder;
  private static TestKernel kernel;

  @BeforeAll
  static void start() {
    kernel = new TestKernel(folder);
  }

  @AfterAll
  static void stop() {
    kernel.close();
  }

  @Test
  void standardInputAsksForEachLineUntilItEnds() {
    Deque<String> lines = new ArrayDeque<>(List.of("4", "ü", "c"));
    var listener =
        new CellListener() {
          @Override
          public CompletableFuture<Optional<String>> askForLine() {
            return CompletableFuture.completedFuture(Optional.ofNullable(lines.poll()));
          }
        };
    String code =
        """
        var reader = new BufferedReader(new InputStreamReader(System.in));
        new Scanner(System.in).nextInt() + IO.readln() + reader.readLine() + reader.readLine()
        """;

    assertThat(TestKernel.textOf(kernel.session.execute("in", code, listener).join()))
        .isEqualTo("4ücnull\n");
    assertThat(kernel.print("System.in.read()")).isEqualTo("-1\n");
  }

  @Test
  void stopEndsAWaitForInputAndKeepsTheKernel() {
    var asked = new CompletableFuture<Void>();
    var line = new CompletableFuture<Optional<String>>();
    var listener =
        new CellListener() {
          @Override
          public CompletableFuture<Optional<String>> askForLine() {
            asked.complete(null);
            return line;
          }
        };
    var run =
        kernel.session.execute("in", "int kept = 5; new Scanner(System.in).nextLine()", listener);
    asked.join();
    kernel.session.stop();

    assertThat(run.join().failure().orElseThrow().name()).isEqualTo("Stopped");
    assertThat(line).isCancelled();
    assertThat(kernel.print("kept")).isEqualTo("5\n");
  }

  @Test
  void endlessOutputIsCutAndCostsFewUpdates() {
    var updates = new AtomicInteger();
    var flooded = new CompletableFuture<Void>();
    var listener =
        new CellListener() {
          private int pieces;

          @Override
          public void changed(CellRun run) {
            updates.incrementAndGet();
          }

          @Override
          public void printed(Output.Printed text) {
            if (++pieces > 20_000) {
              flooded.complete(null);
            }
          }
        };
    var run =
        kernel.session.execute(
            "out", "while (true) { System.out.print(1); System.err.print(2); }", listener);
    flooded.join();
    kernel.session.stop();

    assertThat(run.join().outputs())
        .hasSizeLessThan(1_005)
        .asString()
        .contains("Output is cut here");
    assertThat(updates).hasValueLessThan(1_005);
    assertThat(kernel.losses).isEmpty();
  }

  @Test
  void aRunTellsWhatItUsedAndDefined() {
    assertThat(kernel.run("int rate = 2, n = 0; int scaled(int x) { return rate * x; }").names())
        .isEqualTo(new Names(Set.of(), Set.of("rate", "n", "scaled")));
    assertThat(
            kernel
                .run("var total = IntStream.of(1).map(n -> scaled(n)).sum(); total + \"n\"")
                .names())
        .isEqualTo(new Names(Set.of("scaled", "rate"), Set.of("total")));
    assertThat(
            kernel
                .run("n += 1; spark.range(n).createOrReplaceTempView(\"Ids\");")
                .names()
                .defined())
        .containsExactlyInAnyOrder("n", Names.ofView("ids"));
    assertThat(kernel.run("%%sql\nCREATE TEMP VIEW few AS SELECT * FROM IDS").names())
        .isEqualTo(new Names(Set.of(Names.ofView("ids")), Set.of(Names.ofView("few"))));
    assertThat(kernel.run("spark.table(\"few\");").names().used())
        .containsExactlyInAnyOrder("spark", Names.ofView("few"));
  }

  @Test
  void variablesAreShownWithoutRunningTheirCode() {
    kernel.print(
        """
        class Rude { int age = 3; public String toString() { while (true) {} } }
        var rude = new Rude();
        var huge = Collections.nCopies(1_000_000_000, new Tuple2<>("a", new int[] {1}));
        var circle = new ArrayList<Object>(); circle.add(circle);
        var endless = Collections.unmodifiableList(new AbstractList<String>() {
          public int size() { while (true) {} }
          public String get(int i) { return ""; }
        });
        var sums = sc.parallelize(List.of(1)).mapToPair(n -> new Tuple2<>(n, n)).reduceByKey(Integer::sum, 3).cache();
        """);
    Map<String, VariableInfo> byName = new HashMap<>();
    kernel.session.variables().join().forEach(each -> byName.put(each.name(), each));

    assertThat(byName.get("rude").value()).isEqualTo("Rude[age=3]");
    assertThat(byName.get("huge").value()).startsWith("[(\"a\", [1]), ").endsWith("…").hasSize(200);
    assertThat(byName.get("circle").value()).isEqualTo("[[[[[…]]]]]");
    assertThat(byName.get("endless").value()).isEqualTo("(cannot be read now)");
    assertThat(byName.get("sums").type()).isEqualTo("JavaPairRDD<Integer, Integer>");
    assertThat(byName.get("sums").details())
        .extracting(VariableInfo.Detail::text)
        .containsExactly("3", "HashPartitioner", "Memory Deserialized 1x Replicated");
  }

  @Test
  void loadRunsAFileAndPlacesItsErrorsInIt() throws IOException {
    Path scripts = Files.createDirectory(folder.resolve("my scripts"));
    Files.writeString(scripts.resolve("a.jsh"), "%load b.jsh\nint loaded = inner + 1;\n");
    Files.writeString(scripts.resolve("b.jsh"), "int inner = 1;\n");
    Files.writeString(
        folder.resolve("bad.jsh"),
        "\uFEFF// %%\r\nint fine;\r\n\r\n// %%\r\nfine++;\r\nint wrong = \"\";\r\n");
    Files.writeString(folder.resolve("circle.jsh"), "%load ./circle.jsh\n");

    assertThat(kernel.print("%load \"my scripts/a.jsh\"\nloaded")).isEqualTo("2\n");
    assertThat(kernel.fail("%load bad.jsh").report().getFirst()).contains("bad.jsh, line 6");
    assertThat(kernel.fail("%load circle.jsh").message()).contains("would load itself");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %tiem                  | the nearest is %time
          %%loadFromPOM          | as %maven GROUP:ARTIFACT:VERSION
          %load nowhere.jsh      | no such file
          %jars nowhere.jar      | no such file
          %classpath *.nothing   | matches no jar
          %help me               | no help on "me"
          """)
  void aMagicThatCannotWorkSaysWhy(String code, String reason) {
    assertThat(kernel.fail(code).message()).contains(reason);
  }

  @Test
  void aBrokenJarIsRefusedAndDoesNoHarm() throws IOException {
    Files.writeString(folder.resolve("broken.jar"), "no jar");

    assertThat(kernel.fail("%classpath broken.jar").message()).contains("broken.jar is not a jar");
    assertThat(kernel.print("%time 1 + 1")).matches("2\nRan for .* to compile\\.\n");
  }

  @Test
  void helpAndDisplayGiveBundles() throws IOException {
    assertThat(bundleOf("%help").path("text/plain").asString())
        .contains("%classpath", "partitions(rdd)");
    assertThat(bundleOf("%help pyspark").path("text/markdown").asString())
        .isEqualTo(Files.readString(Path.of("../docs/from-pyspark-and-scala.md")));
    assertThat(bundleOf("display(\"<b>a</b>\", \"text/html\");").path("text/html").asString())
        .isEqualTo("<b>a</b>");
    assertThat(bundleOf("display(List.of(1));").path("text/plain").asString()).isEqualTo("[1]");
  }

  private static JsonNode bundleOf(String code) {
    return ((Output.Foreign) kernel.run(code).outputs().getFirst()).json().path("data");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aProgramThatInheritsStandardInputFindsItEmpty() {
    String code =
        """
        new ProcessBuilder("cat").inheritIO().start().waitFor(20, java.util.concurrent.TimeUnit.SECONDS)
        """;
    assertThat(kernel.print(code)).isEqualTo("true\n");
  }

  @Test
  void aPlainScanShowsItsPartitions() throws IOException {
    Files.writeString(folder.resolve("scanned.csv"), "1\n2\n");
    kernel.print(
        """
        var scan = spark.read().csv("scanned.csv").filter("_c0 > 1");
        var local = spark.createDataset(List.of(1, 2, 3), Encoders.INT());
        var nested = scan.filter("_c0 in (select id from range(3))");
        """);
    Map<String, List<VariableInfo.Detail>> details = new HashMap<>();
    kernel.session.variables().join().forEach(each -> details.put(each.name(), each.details()));

    for (String name : List.of("scan", "local")) {
      assertThat(details.get(name).getFirst().text())
          .isEqualTo(kernel.print(name + ".rdd().getNumPartitions()").strip());
    }
    assertThat(details.get("nested").getFirst().text()).isEqualTo("not known without a job");
  }
}
