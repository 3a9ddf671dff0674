package dev.kindling.installer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.launch.SparkHome;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** A master, and workers of one core each, as separate processes on loopback. */
final class StandaloneCluster implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";

  private final SparkHome spark = Session.spark();
  private final Path javaHome;
  private final Path folder;
  private final int port = freePort();
  private final List<Process> daemons = new ArrayList<>();

  StandaloneCluster(Path javaHome, Path folder) throws Exception {
    this.javaHome = javaHome;
    this.folder = folder;
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    start("master", "master.Master", "--port", String.valueOf(port));
    awaitLog("master", "I have been elected leader");
  }

  String url() {
    return "spark://" + LOOPBACK + ":" + port;
  }

  /** Kills the newest worker and its executors, as a machine that fails would. */
  void killWorker() {
    kill(daemons.removeLast());
  }

  void addWorker() throws IOException, InterruptedException {
    String name = "worker-" + UUID.randomUUID();
    String work = folder.resolve(name).toString();
    start(name, "worker.Worker", "--cores", "1", "--memory", "1g", "--work-dir", work, url());
    awaitLog(name, "Successfully registered with master");
  }

  /** What the spark-submit script does for a jar: it runs the command that the launcher builds. */
  ProcessBuilder submit(String jar) throws IOException {
    ProcessBuilder launcher =
        command(
            "org.apache.spark.launcher.Main",
            List.of(),
            List.of("org.apache.spark.deploy.SparkSubmit", "--master", url(), jar));
    String built = new String(launcher.start().getInputStream().readAllBytes(), UTF_8);
    return launcher.command(Stream.of(built.split("\0")).skip(1).map(String::strip).toList());
  }

  /** Runs one of Spark's own main classes on the cluster's Java. */
  private ProcessBuilder command(String mainClass, List<String> options, List<String> arguments) {
    List<String> command = new ArrayList<>(List.of(javaHome.resolve("bin/java").toString()));
    command.addAll(options);
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-cp", spark.classPath(), mainClass));
    command.addAll(arguments);
    var builder = new ProcessBuilder(command).directory(folder.toFile());
    builder
        .environment()
        .putAll(
            Map.of(
                "JAVA_HOME", javaHome.toString(),
                "SPARK_HOME", spark.folder().toString(),
                "SPARK_SCALA_VERSION", "2.13",
                "SPARK_LOCAL_IP", LOOPBACK,
                "SPARK_LOCAL_DIRS", folder.toString()));
    return builder;
  }

  private void start(String name, String daemon, String... arguments) throws IOException {
    List<String> all = new ArrayList<>(List.of("--host", LOOPBACK, "--webui-port", "0"));
    all.addAll(List.of(arguments));
    daemons.add(
        command(
                "org.apache.spark.deploy." + daemon,
                List.of("-Xmx256m", "-Dspark.master.rest.enabled=false"),
                all)
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve(name + ".log").toFile())
            .start());
  }

  private void awaitLog(String name, String text) throws IOException, InterruptedException {
    Path log = folder.resolve(name + ".log");
    while (!Files.readString(log).contains(text)) {
      assertThat(daemons.getLast().isAlive()).as(Files.readString(log)).isTrue();
      Thread.sleep(100);
    }
  }

  /** A port on loopback that nothing listens on. */
  static int freePort() throws IOException {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  private static void kill(Process daemon) {
    List<ProcessHandle> executors = daemon.descendants().toList();
    daemon.destroyForcibly().onExit().join();
    executors.forEach(ProcessHandle::destroyForcibly);
  }

  @Override
  public void close() {
    daemons.reversed().forEach(StandaloneCluster::kill);
  }
}
