package dev.kindling.kernel.setup;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * All that a kernel is given besides code.
 *
 * @param pinned whether the engine was named on the command line, which a cell cannot overrule
 * @param libraries Maven coordinates, in the order in which they were added
 */
public record Setup(
    EngineChoice engine, boolean pinned, Map<String, String> properties, List<String> libraries) {
  private static final Pattern PROPERTY = Pattern.compile("spark\\.[^\\s=]+");
  private static final Pattern COORDINATES = Pattern.compile("\\w[\\w.-]*(?::\\w[\\w.+-]*){2,4}");

  /** What spark-submit acts on before the driver's code runs. */
  private static final Pattern READ_AT_LAUNCH =
      Pattern.compile(
          "spark\\.(?:master|driver\\.(?:memory|extra\\w+|defaultJavaOptions)|jars(?:\\..+)?"
              + "|files|archives|kerberos\\.(?:keytab|principal))");

  /** An engine with nothing added. */
  public static Setup of(EngineChoice engine) {
    return new Setup(engine, false, Map.of(), List.of());
  }

  /** An engine that no cell can change. */
  public static Setup pinnedTo(EngineChoice engine) {
    return new Setup(engine, true, Map.of(), List.of());
  }

  /** This setup on another engine. Pinned to Spark with no master, it still takes a master. */
  public Setup withEngine(EngineChoice choice) {
    boolean onlyAddsMaster = engine.spark() && choice.spark() && engine.master() == null;
    return pinned && !onlyAddsMaster ? this : new Setup(choice, pinned, properties, libraries);
  }

  /** This setup with a Spark property set. */
  public Setup withProperty(String name, String value) {
    if (!PROPERTY.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "\"" + name + "\" is not a Spark property, whose name starts with \"spark.\"");
    }
    if (name.equals("spark.master")) {
      EngineChoice there = EngineChoice.parse("spark " + value);
      if (engine.spark()) {
        return withEngine(there);
      }
    }
    Map<String, String> more = new TreeMap<>(properties);
    more.put(name, value);
    return new Setup(engine, pinned, Collections.unmodifiableMap(more), libraries);
  }

  /** This setup with a library added. */
  public Setup withLibrary(String coordinates) {
    if (!COORDINATES.matcher(coordinates).matches()) {
      throw new IllegalArgumentException(
          "\""
              + coordinates
              + "\" is not GROUP:ARTIFACT:VERSION, as in org.apache.commons:commons-csv:1.14.1");
    }
    for (String present : libraries) {
      if (!present.equals(coordinates)
          && withoutVersion(present).equals(withoutVersion(coordinates))) {
        throw new IllegalArgumentException(
            present + " has been added already, and only a restart can replace it");
      }
    }
    List<String> more =
        Stream.concat(libraries.stream(), Stream.of(coordinates)).distinct().toList();
    return new Setup(engine, pinned, properties, more);
  }

  /** The properties that only a kernel's start can take. */
  public Map<String, String> launchProperties() {
    Map<String, String> atLaunch = new TreeMap<>(properties);
    atLaunch.keySet().removeIf(name -> !engine.spark() || !READ_AT_LAUNCH.matcher(name).matches());
    return atLaunch;
  }

  /** The properties that a running kernel is given. */
  public Map<String, String> laterProperties() {
    Map<String, String> later = new TreeMap<>(properties);
    later.keySet().removeAll(launchProperties().keySet());
    return later;
  }

  /** Whether a kernel that was started for this setup can take the other without a restart. */
  public boolean canBecome(Setup other) {
    return engine.equals(other.engine) && launchProperties().equals(other.launchProperties());
  }

  private static String withoutVersion(String coordinates) {
    return coordinates.substring(0, coordinates.lastIndexOf(':'));
  }
}
