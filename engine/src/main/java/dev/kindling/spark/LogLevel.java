package dev.kindling.spark;

import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.config.Configurator;

/** The level of what programs log. The engine itself logs nothing. */
final class LogLevel {
  /** Read by {@code log4j2.xml}. */
  private static final String PROPERTY = "kindling.logLevel";

  private static final Set<String> NAMES =
      Set.of("ALL", "DEBUG", "ERROR", "FATAL", "INFO", "OFF", "TRACE", "WARN");

  private LogLevel() {}

  static void set(String level) {
    String name = level.toUpperCase(Locale.ROOT);
    if (!NAMES.contains(name)) {
      throw new IllegalArgumentException(
          "Log level " + level + " is not one of " + new TreeSet<>(NAMES));
    }
    System.setProperty(PROPERTY, name);
    // Log4j is slow to start, and most programs that set a level never log.
    if (LogManager.getFactory()
        .hasContext(LogLevel.class.getName(), LogLevel.class.getClassLoader(), false)) {
      Configurator.setRootLevel(Level.valueOf(name));
    }
  }
}
