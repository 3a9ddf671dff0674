package dev.kindling.kernel.launch;

import dev.kindling.kernel.io.FileProblems;
import dev.kindling.kernel.io.Folders;
import dev.kindling.kernel.maven.MavenResolver;
import dev.kindling.kernel.setup.SetupException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder with Spark's jars under {@code jars}: the user's installation, or Kindling's own. */
public record SparkHome(Path folder) {
  /** The version that Kindling fetches, and that it is tested with. */
  public static final String VERSION = "4.3.0";

  /** Left to itself, Maven picks a scala-library older than Spark's scala-reflect. */
  private static final List<String> ARTIFACTS =
      List.of(
          "org.scala-lang:scala-library:2.13.18",
          "org.apache.spark:spark-sql_2.13:" + VERSION,
          "org.apache.spark:spark-mllib_2.13:" + VERSION);

  private static final Pattern CORE_JAR =
      Pattern.compile("spark-core_[\\d.]+-(?<version>(?<major>\\d+)\\.(?<minor>\\d+).*)\\.jar");

  /** Kindling's own, which is fetched into the cache the first time and needs no network after. */
  public static SparkHome fetched(Path cache, MavenResolver maven) throws SetupException {
    Path folder = cache.resolve("spark-" + VERSION);
    if (!Files.isDirectory(folder)) {
      List<Path> jars = maven.resolve("Spark " + VERSION, ARTIFACTS);
      try {
        layOut(jars, cache, folder);
      } catch (IOException e) {
        throw new SetupException(
            "Cannot put Spark into " + folder + ": " + FileProblems.explain(e) + ".", e);
      }
    }
    return new SparkHome(folder);
  }

  /** The folder appears whole or not at all, also when two notebooks ask for it at once. */
  private static void layOut(List<Path> jars, Path cache, Path folder) throws IOException {
    Path draft = Files.createTempDirectory(Files.createDirectories(cache), "spark");
    try {
      Path copies = Files.createDirectory(draft.resolve("jars"));
      for (Path jar : jars) {
        Files.copy(jar, copies.resolve(jar.getFileName()));
      }
      // Tells Spark's launcher that this is no source tree.
      Files.createFile(draft.resolve("RELEASE"));
      Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      Folders.delete(draft);
      if (!Files.isDirectory(folder)) {
        throw e;
      }
    }
  }

  /** The user's own, if its Spark can run inside a kernel. */
  static SparkHome installed(Path folder) throws SetupException {
    var home = new SparkHome(folder.toAbsolutePath());
    Matcher core = home.coreJar();
    int major = Integer.parseInt(core.group("major"));
    if (major < 4 || (major == 4 && Integer.parseInt(core.group("minor")) < 2)) {
      throw new SetupException(
          "SPARK_HOME holds Spark "
              + core.group("version")
              + ", which cannot run inside a Java 25 kernel. Unset SPARK_HOME to use Spark "
              + VERSION
              + ". Or run the job under its own spark-submit with spark.eventLog.enabled=true, and"
              + " open its log for the same pictures: see docs/event-logs.md.");
    }
    return home;
  }

  /** The class path of all its jars. */
  public String classPath() {
    return folder.resolve("jars") + File.separator + "*";
  }

  private Matcher coreJar() throws SetupException {
    String[] names = folder.resolve("jars").toFile().list();
    return Stream.ofNullable(names)
        .flatMap(Arrays::stream)
        .map(CORE_JAR::matcher)
        .filter(Matcher::matches)
        .findFirst()
        .orElseThrow(
            () ->
                new SetupException(
                    "SPARK_HOME is " + folder + ", which has no jars/spark-core jar."));
  }
}
