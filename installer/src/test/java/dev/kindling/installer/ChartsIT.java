package dev.kindling.installer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.message.TableTask;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.visualizers.picture.TablePage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Charts and CSV files are of all the rows, on both engines. */
class ChartsIT {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"embedded", "spark"})
  void chartsAndSavesWholeResults(String engine) throws IOException {
    try (var session = new Session(engine, folder)) {
      chartsDatasets(session);
      chartsRddsAndCollections(session);
      savesCsv(session);
    }
  }

  private static void chartsDatasets(Session session) {
    session.succeed(
        """
        var df = spark.range(0, 150000, 1, 2).selectExpr("id", "timestamp_seconds(id * 60) AS at",
            "CAST(CASE id WHEN 0 THEN NULL WHEN 1 THEN double('NaN') ELSE id % 10 / 10 END AS FLOAT) AS f",
            "CAST(-id / 4 AS DECIMAL(12, 2)) AS `a.b`");
        """);
    assertThat(textOf(session, "chart(df, \"f\")"))
        .contains("f: 0.7 to under 0.75  rows: 15000", "150,000 rows.", "infinite: 2 values.");
    assertThat(textOf(session, "chart(df)"))
        .contains("Line chart: f, a.b by at", "of 150,000 rows were read")
        .doesNotContain("no place");
    assertThat(textOf(session, "chart(df, \"bar\", \"id\", \"a.b\")"))
        .contains("id: 3  a.b: -0.75", "Only the first 40 of 150,000 rows.");
    assertThat(textOf(session, "chart(df.limit(0), \"histogram\")")).contains("0 rows.");
    assertThat(session.fail("chart(df, \"bar\", \"x\");"))
        .contains("no column \"x\"", "id (bigint)");
  }

  private static void chartsRddsAndCollections(Session session) {
    session.succeed(
        "var ns = sc.parallelize(List.of(1, 2, 2, 5), 2); record Day(java.time.LocalDate on, double"
            + " mm) {}");
    assertThat(textOf(session, "chart(ns)"))
        .contains("value: 2 to under 3  rows: 2", "5 to under 6");
    assertThat(textOf(session, "chart(ns.mapToDouble(n -> n / 2.0))")).contains("4 rows.");
    assertThat(
            textOf(
                session,
                "chart(ns.mapToPair(n -> new Tuple2<>(\"k\" + n, n)).reduceByKey(Integer::sum))"))
        .contains("Bar chart", "key: k2  value: 4");
    assertThat(
            textOf(session, "chart(ns.map(n -> new Day(java.time.LocalDate.of(2024, 1, n), n)))"))
        .contains("Line chart", "on: 2024-01-05  mm: 5.0");
    assertThat(textOf(session, "chart(ns.countByValue(), \"bar\")")).contains("key: 2  value: 2");
    assertThat(textOf(session, "chart(List.of(3, 1.5), \"line\")"))
        .contains("row number: 2  value: 1.5");
    assertThat(textOf(session, "chart(df.select(\"id\").takeAsList(3))"))
        .contains("Distribution of id");
  }

  private void savesCsv(Session session) throws IOException {
    String id =
        displayOf(
                session.succeed(
                    "%%sql\nSELECT -id AS n, '=' || repeat('é', 1200) AS `@t` FROM range(45)"))
            .sliderId();
    int ascending = TablePage.FIRST.afterClickOn(0).code();
    Path file = folder.resolve("all.csv");

    session.kernel.slide(id, ascending, new TableTask.SaveCsv(file.toString())).join();

    assertThat(Files.readAllLines(file))
        .hasSize(46)
        .startsWith("\uFEFF\"n\",\"'@t\"", "-44,\"'=" + "é".repeat(1200) + "\"");
    var nowhere = new TableTask.SaveCsv(folder.resolve("missing/all.csv").toString());
    assertThat(((Output.Failure) session.kernel.slide(id, 0, nowhere).join()).message())
        .startsWith("Cannot save");
  }

  private static String textOf(Session session, String code) {
    return displayOf(session.succeed(code)).picture().text();
  }

  private static Output.Display displayOf(CellRun run) {
    return (Output.Display) run.outputs().getFirst();
  }
}
