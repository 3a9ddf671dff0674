package dev.kindling.kernel.program.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.ProgramFixture;
import dev.kindling.kernel.SparkJars;
import dev.kindling.kernel.program.Program;
import dev.kindling.profile.event.CallSite;
import java.io.File;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The jars are compiled against Spark itself, and run on the embedded engine. */
class JarProgramTest extends ProgramFixture {
  private static final String IMPORTS =
      """
      import java.util.*;
      import org.apache.spark.*;
      import org.apache.spark.api.java.*;
      import org.apache.spark.sql.SparkSession;
      import scala.Tuple2;
      """;

  /** The class files of these sources, which are given by their classes' full names. */
  private Map<String, byte[]> compile(Map<String, String> sources) throws IOException {
    Path classes = Files.createTempDirectory(folder, "classes");
    List<Path> sourceFiles = new ArrayList<>();
    for (Map.Entry<String, String> source : sources.entrySet()) {
      String name = source.getKey();
      int dot = name.lastIndexOf('.');
      String code = "package " + name.substring(0, dot) + ";\n" + IMPORTS + source.getValue();
      sourceFiles.add(Files.writeString(folder.resolve(name.substring(dot + 1) + ".java"), code));
    }
    SparkJars.compile(sourceFiles, 17, classes);
    Map<String, byte[]> files = new HashMap<>();
    try (Stream<Path> found = Files.walk(classes)) {
      for (Path file : found.filter(Files::isRegularFile).toList()) {
        files.put(
            classes.relativize(file).toString().replace(File.separatorChar, '/'),
            Files.readAllBytes(file));
      }
    }
    return files;
  }

  private Map<String, byte[]> compileMain(String body) throws IOException {
    return compile(
        Map.of(
            "app.Main",
            "public class Main { public static void main(String[] args) { " + body + " } }"));
  }

  private Program.Jar jar(String name, Map<String, String> attributes, Map<String, byte[]> files)
      throws IOException {
    var manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.forEach(manifest.getMainAttributes()::putValue);
    Path path = folder.resolve(name);
    Files.createDirectories(path.getParent());
    try (var out = new JarOutputStream(Files.newOutputStream(path), manifest)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        out.putNextEntry(new JarEntry(file.getKey()));
        out.write(file.getValue());
      }
    }
    return new Program.Jar(path.toString(), null);
  }

  private Program.Jar app(Map<String, byte[]> files) throws IOException {
    return jar("app.jar", Map.of("Main-Class", "app.Main"), files);
  }

  @Test
  void lambdasAreRelocatedAndStringsAreNot() throws Throwable {
    Map<String, byte[]> classes =
        compile(
            Map.of(
                "org.apache.spark.examples.Rank",
                """
                public class Rank {
                  record Page(Tuple2<String, Double> rank) implements java.io.Serializable {}

                  public static void main(String[] args) {
                    var spark = SparkSession.builder().master("local[3]").getOrCreate();
                    var sc = new JavaSparkContext(spark.sparkContext());
                    var links = sc.parallelize(List.of("a b", "a c", "b c", "c a"))
                        .mapToPair(line -> new Tuple2<>(line.split(" ")[0], line.split(" ")[1]))
                        .groupByKey().cache();
                    var ranks = links.mapValues(targets -> 1.0);
                    List<Double> damping = new ArrayList<>(List.of(0.5));
                    for (int round = 0; round < Integer.parseInt(args[0]); round++) {
                      ranks = links.join(ranks).map(Tuple2::_2).flatMapToPair(page -> {
                        List<String> targets = new ArrayList<>();
                        page._1().forEach(targets::add);
                        double share = damping.get(0) * page._2 / targets.size();
                        return targets.stream().map(to -> new Tuple2<>(to, share)).iterator();
                      }).reduceByKey(Double::sum).mapValues(sum -> sum + damping.get(0));
                    }
                    System.out.println(ranks.sortByKey().map(Page::new).collect());
                    System.out.println(links.getNumPartitions() + " org/apache/spark/X scala.Tuple2 " + Rank.class.getName());
                    System.out.println("org.apache.spark.SparkConf");
                    spark.stop();
                  }
                }
                """));
    String path = jar("rank.jar", Map.of(), classes).path();
    assertThat(run(new Program.Jar(path, "org.apache.spark.examples.Rank"), "2"))
        .containsExactly(
            "[Page[rank=(a,1.125)], Page[rank=(b,0.75)], Page[rank=(c,1.125)]]",
            "3 org/apache/spark/X scala.Tuple2 org.apache.spark.examples.Rank",
            "org.apache.spark.SparkConf");
    assertThat(callSites).contains(new CallSite("Rank.java", "Rank.java", 13));
  }

  @Test
  void hasItsDependenciesAndResources() throws Throwable {
    Map<String, byte[]> classes =
        compile(
            Map.of(
                "lib.Pairs",
                """
                public class Pairs implements java.util.function.Supplier<Object> {
                  public Object get() { return new Tuple2<>("from", "library"); }
                }\
                """,
                "app.Main",
                """
                public class Main {
                  public static void main(String[] args) throws Exception {
                    System.out.println(new String(Main.class.getResourceAsStream("/note.txt").readAllBytes()));
                    System.out.println(Main.class.getPackage().getImplementationVersion());
                    System.out.println(new JavaSparkContext().parallelize(List.of(1))
                        .map(n -> ServiceLoader.load(java.util.function.Supplier.class).findFirst().get().get())
                        .first());
                  }
                }\
                """));
    Program.Jar library =
        jar(
            "my lib/pairs.jar",
            Map.of("Class-Path", "../app.jar"),
            Map.of(
                "lib/Pairs.class", classes.remove("lib/Pairs.class"),
                "META-INF/services/java.util.function.Supplier", "lib.Pairs".getBytes(UTF_8)));
    classes.put("note.txt", "noted".getBytes(UTF_8));
    Program.Jar app =
        jar(
            "app.jar",
            Map.of(
                "Main-Class",
                "app.Main",
                "Class-Path",
                "absent.jar my%20lib/pairs.jar",
                "Implementation-Version",
                "2.1"),
            classes);
    assertThat(run(app)).containsExactly("noted", "2.1", "(from,library)");
    assertThat(program.jars()).containsExactly(Path.of(app.path()), Path.of(library.path()));
  }

  @Test
  void rebuiltJarIsReadAgain() throws Throwable {
    assertThat(run(app(compileMain("System.out.println(1);")))).containsExactly("1");
    program.close();
    assertThat(run(app(compileMain("System.out.println(22);")))).containsExactly("22");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "new org.apache.spark.sql.types.ObjectType(null); | class"
            + " org.apache.spark.sql.types.ObjectType",
        "new scala.util.Random(); | class scala.util.Random",
        "new JavaSparkContext().sc().killExecutor(\"1\"); | method"
            + " org.apache.spark.SparkContext.killExecutor(java.lang.String)"
      })
  void whatTheEngineLacksFailsByItsSparkNameThoughTheJarBundlesIt(String statement, String missing)
      throws IOException {
    Map<String, byte[]> files = compileMain(statement);
    files.put("scala/util/Random.class", new byte[0]);
    files.put("org/apache/spark/sql/types/ObjectType.class", new byte[0]);
    assertThat(failureOf(app(files)).report())
        .containsExactly(
            "Not on the embedded engine: The embedded engine has no "
                + missing
                + ". Run the program on Spark, with --engine spark.",
            "  at Main.java, line 7, in main");
  }

  @Test
  void whatCannotRunIsRefusedByName() throws IOException {
    Map<String, byte[]> classes = compileMain("");
    Program.Jar plain = jar("plain.jar", Map.of(), classes);
    assertThat(failureOf(plain).message()).contains("plain.jar has no Main-Class");
    assertThat(failureOf(new Program.Jar(plain.path(), "Main")).message())
        .contains("no class Main");
    assertThat(failureOf(new Program.Jar(folder.resolve("none.jar").toString(), null)).message())
        .contains("none.jar: there is no such file");
    Path text = Files.writeString(folder.resolve("text.jar"), "text");
    assertThat(failureOf(new Program.Jar(text.toString(), "app.Main")).message())
        .contains("text.jar is not a jar");
    assertThat(
            failureOf(
                    jar(
                        "cut.jar",
                        Map.of("Main-Class", "app.Main"),
                        Map.of("app/Main.class", new byte[3])))
                .message())
        .contains("app.Main is damaged");
    classes.get("app/Main.class")[7] = (byte) (ClassFile.JAVA_25_VERSION + 5);
    assertThat(failureOf(app(classes)).message()).contains("app.Main was compiled for Java 30");
  }
}
