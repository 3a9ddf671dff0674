package dev.kindling.bridge;

import dev.kindling.api.engine.EngineException;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Where Spark gets its executors. */
record Master(String url) {
  private static final String STANDALONE = "spark://";
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  static Master configured() {
    return new Master(System.getProperty("spark.master"));
  }

  boolean isInThisJvm() {
    return url.matches("local(\\[.*)?");
  }

  boolean isStandalone() {
    return url.startsWith(STANDALONE);
  }

  /** A kernel for a local master listens on loopback, which a master in the code cannot change. */
  void warnIfItCannotReach(String driverHost) {
    if (driverHost.equals("127.0.0.1") && !url.matches("local.*|spark://(?:localhost|127\\.).*")) {
      System.err.println(
          "The executors of "
              + url
              + " cannot reach this driver, which listens on loopback only."
              + " Stop it, and name the master with --master or in the engine's settings.");
    }
  }

  /**
   * Spark would try for a minute, and then not say what was wrong. Of several, one is enough.
   *
   * @return its web UI, if it is a standalone master
   */
  Optional<MasterPage> requireUsable() {
    if (!isStandalone()) {
      return Optional.empty();
    }
    List<String> addresses = List.of(url.substring(STANDALONE.length()).split(","));
    Set<String> problems = new LinkedHashSet<>();
    for (String address : addresses) {
      try {
        return Optional.of(
            new MasterProbe(address, PATIENCE.dividedBy(addresses.size())).require());
      } catch (EngineException unusable) {
        problems.add(String.valueOf(unusable.getMessage()));
      }
    }
    throw new EngineException(
        "Cannot use the master " + url + ": " + String.join("; ", problems) + ".");
  }
}
