package dev.kindling.kernel.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Notebook;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobExportTest {
  private static JobExport export(String... cells) throws ExportException {
    return JobExport.of(
        Notebook.of(Stream.of(cells).map(code -> Cell.of(Cell.Kind.CODE, code)).toList()),
        "my job.ipynb");
  }

  private static String file(JobExport job, String path) {
    return job.files().get(Path.of(path));
  }

  private static String source(JobExport job) {
    return file(job, "src/main/java/job/MyJob.java");
  }

  @Test
  void aVariableOfItsOwnMayBeCalledCluster() throws ExportException {
    assertThat(source(export("var cluster = new ArrayList<Integer>(); cluster.add(1);")))
        .contains("cluster.add(1);");
  }

  @Test
  void readsLikeAProgram() throws ExportException {
    JobExport job =
        export(
            """
            %engine spark
            %cluster executors=3
            %time
            %help
            %conf spark.default.parallelism 8
            int minLength = 4;
            boolean isLong(String word) { return word.length() >= minLength; }\
            """,
            """
            JavaRDD<String> words = sc.textFile("words.txt").filter(word -> isLong(word));
            partitions(words);
            System.out.println(words.count()); // One job.\
            """);
    assertThat(source(job))
        .isEqualTo(
            """
            package job;

            import org.apache.spark.api.java.JavaRDD;
            import org.apache.spark.api.java.JavaSparkContext;
            import org.apache.spark.sql.SparkSession;

            /** A Spark application, exported from my-job. */
            public final class MyJob {
              private static int minLength = 4;

              public static void main(String[] args) throws Exception {
                SparkSession spark = SparkSession.builder()
                    .appName("my-job")
                    .config("spark.default.parallelism", "8")
                    .getOrCreate();
                JavaSparkContext sc = JavaSparkContext.fromSparkContext(spark.sparkContext());

                JavaRDD<String> words = sc.textFile("words.txt").filter(word -> isLong(word));
                // Left out, as it draws a picture: partitions(words);
                System.out.println(words.count()); // One job.

                spark.stop();
              }

              static boolean isLong(String word) { return word.length() >= minLength; }
            }
            """);
    assertThat(job.notes())
        .containsExactly("Left out partitions(words) at cell 2, line 2: a job draws no pictures.");
    assertThat(job.mainClass()).isEqualTo("job.MyJob");
  }

  @Test
  void secretsAndLaunchPropertiesGoToTheCommand() throws ExportException {
    JobExport job =
        export(
            """
            %conf spark.driver.memory 2g
            %conf spark.hadoop.fs.s3a.secret.key hunter2
            %conf spark.db postgresql://me:hunter2@db/orders
            %conf spark.master local[2]
            sc.version();\
            """,
            "%conf spark.sql.shuffle.partitions 3");
    assertThat(file(job, "README.md"))
        .contains(
            "spark-submit --master 'local[2]' --conf spark.db=\"$SPARK_DB\" --conf"
                + " spark.driver.memory=2g --conf"
                + " spark.hadoop.fs.s3a.secret.key=\"$SPARK_HADOOP_FS_S3A_SECRET_KEY\""
                + " target/my-job.jar");
    assertThat(job.files().values() + " " + job.notes()).doesNotContain("hunter2");
    assertThat(source(job))
        .doesNotContain(".config(", "local[2]")
        .contains(".conf().set(\"spark.sql.shuffle.partitions\", \"3\");");
  }

  @Test
  void pomHasTheLibrariesAndThePluginsOfThisBuild() throws Exception {
    String pom = file(export("%maven org.example:parser:1.2\nIO.println();"), "pom.xml");
    assertThat(pom)
        .containsIgnoringWhitespaces(
            "<groupId>org.example</groupId><artifactId>parser</artifactId><version>1.2</version></dependency>")
        .doesNotContainIgnoringCase("kindling");
    List<String> plugins =
        Pattern.compile("maven-\\w+-plugin</artifactId>\\s*<version>[^<]+")
            .matcher(pom)
            .results()
            .map(found -> found.group())
            .toList();
    assertThat(plugins).hasSize(6);
    assertThat(Files.readString(Path.of("../pom.xml")))
        .containsIgnoringWhitespaces(plugins.toArray(String[]::new));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          new ArrayDeque<>(List.of(1)).getFirst();                                 | 17
          Comparator.comparing((Tuple2<String, Long> t) -> t._2).reversed();       | 17
          sc.parallelize(List.of(1)).collect().getFirst();                         | 21
          sc.parallelize(List.of(1)).map(n -> switch (n) { case Integer i -> i; }); | 21
          sc.parallelize(List.of(1)).map(_ -> 1);                                  | 25
          sc.parallelize(List.of(1)).foreach(n -> IO.println(n));                  | 25
          """)
  void isForTheOldestJavaThatWillDo(String code, int release) throws ExportException {
    assertThat(export(code).release()).isEqualTo(release);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          rdd.foreach(n -> k += n);                                         | 'k' is assigned in a task
          void add() { k++; } rdd.foreach(n -> add());                      | 'k', through add, is assigned in a task
          int get() { return k; } Runnable r = () -> k++; rdd.map(n -> get()); | 'k', through get, is used by code that may run in a task
          Runnable r = () -> k++; rdd.map(n -> k);                          | 'k' is used by code that may run in a task
          Function<Integer, Integer> f = n -> k; k++;                       | 'k' is used by code that may run in a task
          while (rdd.filter(n -> n > k).count() > 0) k++;                   | 'k' is changed by the same statement
          List.of(1).forEach(i -> { rdd.map(n -> k); k++; });               | 'k' is changed by the same statement
          k++; record R() { int get() { return k; } }                       | 'k' is used by R
          k++; class C implements Serializable { int get() { return k; } }  | may travel as records
          k++; class C { int get() { return k; } } class D extends C {}     | made by a plain new C
          Runnable r = () -> System.out.println(k); var k = 5;              | declared again later
          var more = rdd.map(n -> n); long size() { return more.count(); }  | Write the type in place of var
          if (rdd.first() instanceof Integer k) System.out.println(k);      | Rename one of them
          var picture = partitions(rdd);                                    | draws a picture
          var sales = load("sales.csv");                                    | the spark.read() call of its note
          rdd.foreach(n -> cluster.kill(1));                                | cluster kills, slows and adds
          new JavaSparkContext(new SparkConf());                            | a context of its own
          sc.stop(); sc.emptyRDD();                                         | stops Spark
          %conf spark.default.parallelism 2                                 | Move this line to the first cell
          %run Job.java                                                     | cannot do %run
          %load setup.jsh                                                   | Paste the file's code
          %jars lib/*.jar                                                   | add it with %maven
          dev.kindling.lib.Helpers.partitions(rdd);                         | a part of Kindling
          int broken = (;                                                   | not valid Java
          """)
  void refusesWhatWouldNotBeFaithful(String code, String reason) {
    assertThatThrownBy(
            () ->
                export(
                    "int k = 0; JavaRDD<Integer> rdd = sc.parallelize(List.of(1));",
                    "// Above.\n" + code))
        .isInstanceOf(ExportException.class)
        .hasMessageStartingWith("Cannot export my job.ipynb: cell 2, line 2: ")
        .hasMessageContaining(reason);
  }

  @Test
  void replacesNoFileAndLeavesNoHalfProject(@TempDir Path folder) throws Exception {
    Path readme = Files.writeString(folder.resolve("README.md"), "mine");
    JobExport job = export("1 + 1");
    assertThatThrownBy(() -> job.writeTo(folder)).isInstanceOf(FileAlreadyExistsException.class);
    assertThat(readme).hasContent("mine");
    assertThat(folder.toFile().list()).containsExactly("README.md");
  }

  @Test
  void sqlCellsAndTablesBecomeCallsThatPrint() throws ExportException {
    JobExport job =
        export(
            "%conf spark.sql.shuffle.partitions 2\n"
                + "%%sql\n"
                + "CREATE TEMP VIEW v AS\n"
                + "SELECT '\"; \\u00e9 // x' a;\n"
                + "SELECT * FROM v; -- done",
            "var rows = spark.table(\"v\");\nplan(rows);\ndisplay(rows.limit(1))");

    assertThat(source(job))
        .contains(
            ".config(\"spark.sql.shuffle.partitions\", \"2\")",
            "spark.sql(\"CREATE TEMP VIEW v AS\\n\"",
            "+ \"SELECT '\\\"; \\\\u00e9 // x' a\");",
            "spark.sql(\"SELECT * FROM v\").show();",
            "// Left out, as it draws a picture: plan(rows);",
            "rows.limit(1).show();");
  }

  @Test
  void experimentsAreLeftOutWithTheirArguments() throws ExportException {
    JobExport job =
        export(
            "%hotspots\nvar rows = spark.range(10).toDF();",
            """
            scaleUp(sampleByJoinKey(0.1).with(rows, "id"), s -> s.of(rows).count());
            whatIf(20, 4, () -> rows.count());
            hotSpots(() -> rows.count());
            compare("all", () -> rows, "distinct", () -> rows.distinct());
            System.out.println(Integer.compare(1, 2));\
            """);

    assertThat(source(job).lines().map(String::strip).filter(line -> !line.startsWith("//")))
        .contains("System.out.println(Integer.compare(1, 2));")
        .noneMatch(line -> line.matches("(?i).*(sample|whatIf|hotSpots|distinct).*"));
    assertThat(job.notes()).filteredOn(note -> note.endsWith("draws no pictures.")).hasSize(4);
  }
}
