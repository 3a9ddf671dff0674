package dev.kindling.kernel.launch;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A command line, and the whole environment in which it runs. */
public record Invocation(List<String> command, Map<String, String> environment) {
  /** The launcher of the JDK that this JVM runs on. */
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  /**
   * Whether a line is the JVM's echo of JAVA_TOOL_OPTIONS or the like, which may hold passwords.
   */
  public static boolean isEchoOfOptions(String line) {
    return line.startsWith("Picked up ") || line.startsWith("NOTE: Picked up ");
  }

  /** A builder that is ready to start it. */
  public ProcessBuilder builder() {
    var builder = new ProcessBuilder(command);
    // What is unchanged is left alone, as its bytes need not be valid text.
    builder.environment().keySet().retainAll(environment.keySet());
    environment.forEach(
        (name, value) -> {
          if (!value.equals(System.getenv(name))) {
            builder.environment().put(name, value);
          }
        });
    return builder;
  }
}
