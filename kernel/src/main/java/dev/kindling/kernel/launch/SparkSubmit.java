package dev.kindling.kernel.launch;

import com.sun.management.OperatingSystemMXBean;
import dev.kindling.kernel.setup.Setup;
import dev.kindling.kernel.setup.SetupException;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Starts a kernel as {@code spark-submit} starts a driver in client mode. Spark's own launcher
 * builds the command, so an installation's options, class path and cluster manager all apply.
 */
public final class SparkSubmit {
  private static final String SUBMIT_CLASS = "org.apache.spark.deploy.SparkSubmit";
  private static final String DEFAULT_MASTER = "local[4]";
  private static final String LOOPBACK = "127.0.0.1";
  private static final Pattern ON_THIS_MACHINE =
      Pattern.compile("local.*|spark://(?:(?:localhost|127(?:\\.\\d+){3}):\\d+,?)+");

  private final SparkHome home;
  private final SparkEnvironment configuration;
  private final Setup setup;
  private final String master;

  /** Reads the installation's configuration. */
  public SparkSubmit(SparkHome home, Map<String, String> environment, Setup setup)
      throws SetupException, InterruptedException {
    this.home = home;
    this.setup = setup;
    configuration = SparkEnvironment.of(home, environment);
    master =
        Optional.ofNullable(setup.engine().master())
            .or(() -> Optional.ofNullable(setup.properties().get("spark.master")))
            .or(() -> configuration.defaultOf("spark.master"))
            .orElse(DEFAULT_MASTER);
  }

  /**
   * The command that runs a main class.
   *
   * @param before JVM options that the installation's own may overrule
   * @param after JVM options that have the last word
   */
  public Invocation invocation(
      String classPath, List<String> before, List<String> after, String mainClass)
      throws SetupException, InterruptedException {
    Map<String, String> environment = environment();
    List<String> built = Subprocess.fieldsFrom(launcher(mainClass), withLargerHeap(environment));
    // It reads: an empty field, perhaps an env prefix, java, -cp, the class path, JVM options, and
    // what to run.
    int sparksClassPath = built.indexOf("-cp") + 1;
    int main = built.indexOf(SUBMIT_CLASS);
    if (sparksClassPath == 0 || main < 0) {
      throw new SetupException(
          "The launcher in " + home.folder() + " gave no command for a driver.");
    }
    List<String> command = new ArrayList<>(built.subList(1, sparksClassPath - 2));
    command.replaceAll(String::strip);
    command.add(Invocation.JAVA);
    command.addAll(before);
    command.addAll(built.subList(sparksClassPath + 1, main));
    command.addAll(after);
    // The installation's log settings overrule Kindling's, whose Jackson must come before Spark's.
    String whole =
        String.join(
            File.pathSeparator,
            configuration.confFolder().toString(),
            classPath,
            built.get(sparksClassPath));
    command.addAll(List.of("-cp", whole));
    command.addAll(built.subList(main, built.size()));
    return new Invocation(command, environment);
  }

  private List<String> launcher(String mainClass) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Invocation.JAVA,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                home.classPath(),
                "org.apache.spark.launcher.Main",
                SUBMIT_CLASS));
    command.addAll(List.of("--master", master, "--deploy-mode", "client"));
    command.addAll(List.of("--name", "Kindling", "--class", mainClass));
    properties().forEach((name, value) -> command.addAll(List.of("--conf", name + "=" + value)));
    // Spark's name for a main class that is on the class path already.
    command.add("spark-internal");
    return command;
  }

  private Map<String, String> properties() {
    Map<String, String> properties = setup.launchProperties();
    properties.remove("spark.master");
    if (isOnThisMachine()) {
      properties.put("spark.driver.host", LOOPBACK);
      properties.put("spark.driver.bindAddress", LOOPBACK);
    }
    return properties;
  }

  private Map<String, String> environment() {
    Map<String, String> environment = new HashMap<>(configuration.variables());
    if (isOnThisMachine()) {
      // The web UI knows no other way to be told.
      environment.put("SPARK_LOCAL_IP", LOOPBACK);
      environment.put("SPARK_LOCAL_HOSTNAME", LOOPBACK);
      environment.remove("SPARK_PUBLIC_DNS");
    }
    return environment;
  }

  /**
   * Unless a heap is configured the launcher gives 1 GB, which in local mode is the executor's too.
   */
  private static Map<String, String> withLargerHeap(Map<String, String> environment) {
    var machine = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    Map<String, String> larger = new HashMap<>(environment);
    larger.putIfAbsent("SPARK_DRIVER_MEMORY", (machine.getTotalMemorySize() >> 20) / 2 + "m");
    return larger;
  }

  private boolean isOnThisMachine() {
    return ON_THIS_MACHINE.matcher(master).matches();
  }
}
