package dev.kindling.installer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.io.Folders;
import dev.kindling.kernel.launch.KernelCommand;
import dev.kindling.kernel.notebook.NotebookFile;
import dev.kindling.kernel.setup.EngineChoice;
import dev.kindling.kernel.setup.SetupException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Getting to Spark and back, and all that can be in the way. */
class ChoosingTheEngineIT {
  @TempDir Path folder;

  @BeforeAll
  @Timeout(value = 15, unit = TimeUnit.MINUTES)
  static void fetchSpark() throws SetupException {
    Session.spark();
  }

  @Test
  void notebookRemembersTheEngineThatACellChose() throws Exception {
    Path script =
        Files.writeString(
            folder.resolve("a.jsh"), "%engine spark local[3]\nsc.defaultParallelism()");
    Path saved = folder.resolve("a.ipynb");

    assertThat(Command.run("run", script, "--output", saved).printed()).isEqualTo("3\n");
    assertThat(NotebookFile.read(saved).engine()).hasToString("spark local[3]");

    Command overruled = Command.run("run", saved, "--engine", "embedded");
    assertThat(overruled.printed()).isEqualTo("4\n");
    assertThat(overruled.err()).contains("overrules");
  }

  @Test
  void unreachableMasterLeavesTheKernelAsItWas() throws IOException {
    String master = "spark://127.0.0.1:" + StandaloneCluster.freePort();
    try (var session = new Session("embedded", folder)) {
      session.succeed("var kept = sc.parallelize(List.of(1, 2));");
      assertThat(session.fail("%engine spark " + master)).contains(master, "connection refused");
      assertThat(session.fail("%engine spark yarn")).contains("SPARK_HOME");
      assertThat(session.fail("%engine flink")).contains("embedded and spark");
      assertThat(session.print("kept.count()")).isEqualTo("2");
      assertThat(session.engine).isEqualTo(EngineChoice.EMBEDDED);
    }
  }

  @Test
  void portThatIsNoMasterIsSaidSoAndTheKernelGoesOn() throws IOException {
    try (var silent = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
        var session = new Session("spark spark://127.0.0.1:" + silent.getLocalPort(), folder)) {
      assertThat(session.fail("sc.version()")).contains("does not answer as a Spark master");
      assertThat(session.print("1 + 1")).isEqualTo("2");
      assertThat(session.print("%engine embedded\nsc.parallelize(List.of(1)).count()"))
          .isEqualTo("1");
    }
  }

  @Test
  void propertyThatFollowsAStoppedStartIsNotLost() {
    try (var session = new Session("spark", folder)) {
      // The note on the cluster's shape is printed just before Spark starts.
      var first = session.startUntil("%cluster\nsc.version()", run -> !run.outputs().isEmpty());
      session.kernel.stop();
      assertThat(first.join().failure().orElseThrow().name()).isEqualTo("Stopped");
      assertThat(session.print("%conf spark.site.name x\nsc.getConf().get(\"spark.site.name\")"))
          .isEqualTo("x");
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void jobWithNoExecutorIsToldWhyAndEndsWhenTheMasterDoes() throws Exception {
    try (var cluster = new StandaloneCluster(Path.of(System.getProperty("java.home")), folder);
        var session = new Session("spark " + cluster.url(), folder)) {
      var waiting =
          session.startUntil(
              "sc.parallelize(List.of(1)).count()",
              run -> Session.textOf(run, true).contains("no live workers"));
      assertThat(waiting).isNotDone();
      cluster.close();
      assertThat(waiting.join().failure().orElseThrow().message())
          .contains(cluster.url(), "refused");
      assertThat(session.fail("sc.version()")).contains("refused");
      assertThat(session.print("1 + 1")).isEqualTo("2");
    }
  }

  @Test
  void settingsFileThatIsMissingIsNotPassedOver() {
    KernelCommand command = KernelCommand.installed().with("KINDLING_MAVEN_SETTINGS", "typo.xml");
    try (var session = new Session(command, "embedded", folder)) {
      assertThat(session.fail("%maven " + Repository.GREETER)).contains("typo.xml");
    }
  }

  @Test
  void failedDownloadNamesTheRepositoryAndLeavesNothingBehind() throws IOException {
    String mirror = "http://127.0.0.1:" + StandaloneCluster.freePort();
    KernelCommand command =
        Repository.mirroredAt(mirror, folder)
            .with("XDG_CACHE_HOME", folder.resolve("cache").toString());
    try (var session = new Session(command, "embedded", folder)) {
      session.succeed("int kept = 7;");
      assertThat(session.fail("%engine spark")).contains("Spark 4.3.0", mirror, "refused");
      assertThat(session.print("kept")).isEqualTo("7");
      assertThat(folder.resolve("cache/kindling/spark-4.3.0")).doesNotExist();
    }
  }

  @Test
  void downloadReportsItsProgressAndIsNotRepeated() throws IOException {
    KernelCommand command = Repository.create(folder);
    try (var session = new Session(command, "embedded", folder)) {
      session.succeed("%maven " + Repository.GREETER);
      assertThat(session.progress).anyMatch(step -> step.text().contains("of 2 files"));
    }
    Folders.delete(folder.resolve("remote"));
    try (var session = new Session(command, "embedded", folder)) {
      assertThat(session.print("%maven " + Repository.GREETER + "\nwords.Greeter.greet(1)"))
          .isEqualTo("Hi 1!");
      assertThat(session.progress).isEmpty();
    }
  }

  @Test
  void fetchedSparkNeedsNoRepository() throws IOException {
    KernelCommand offline =
        Repository.mirroredAt("http://127.0.0.1:" + StandaloneCluster.freePort(), folder);
    try (var session = new Session(offline, "spark", folder)) {
      assertThat(session.print("Clock.systemUTC().getZone() + \" \" + col(\"a\")"))
          .isEqualTo("Z a");
    }
  }

  @Test
  void sparkThatCannotRunOnJava25PointsToEventLogs() throws IOException {
    Files.createFile(
        Files.createDirectory(folder.resolve("jars")).resolve("spark-core_2.12-3.5.6.jar"));
    KernelCommand command = KernelCommand.installed().with("SPARK_HOME", folder.toString());
    try (var session = new Session(command, "embedded", folder)) {
      assertThat(session.fail("%engine spark"))
          .contains("3.5.6", "Java 25", "spark.eventLog.enabled");
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void installationsConfigurationIsUsed() throws Exception {
    Path home = Files.createDirectory(folder.resolve("my spark"));
    Files.createSymbolicLink(home.resolve("jars"), Session.spark().folder().resolve("jars"));
    Path conf = Files.createDirectory(home.resolve("conf"));
    Files.writeString(conf.resolve("spark-env.sh"), "echo hello\nSITE='from env'\n");
    Files.writeString(
        conf.resolve("spark-defaults.conf"),
        """
        spark.master local[3]
        spark.driver.extraJavaOptions -Dsite="from options"
        spark.driver.extraLibraryPath /no/such/folder
        spark.site.name from defaults
        """);
    KernelCommand command = KernelCommand.installed().with("SPARK_HOME", home.toString());
    try (var session = new Session(command, "spark", folder)) {
      assertThat(
              session.print(
                  """
                  List.of(sc.master(), System.getenv("SITE"), System.getProperty("site"), sc.getConf().get("spark.site.name"))
                  """))
          .isEqualTo("[local[3], from env, from options, from defaults]");
      assertThat(
              session.print(
                  "%conf spark.driver.memory 600m\nRuntime.getRuntime().maxMemory() <= 600 << 20"))
          .isEqualTo("true");
    }
  }
}
