package dev.kindling.kernel.server;

import dev.kindling.api.engine.ClusterShape;
import dev.kindling.api.engine.Engine;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code %cluster executors=4 cores=2 memory=512m}. What is left out stays as it is. */
final class ClusterMagic {
  private static final String EXAMPLE = "as in %cluster executors=4 cores=2 memory=512m";
  private static final Pattern SETTING =
      Pattern.compile(
          "\\G[\\s,]*+(?:--)?(executors|cores|memory)(?:\\s*+=\\s*+|\\s++)([^\\s,;]++);?");
  private static final Pattern MEMORY = Pattern.compile("(\\d{1,9}(?:\\.\\d+)?)([kmg])i?b?");
  private static final long MEBIBYTE = 1L << 20;

  private ClusterMagic() {}

  /** Reshapes the cluster if asked to, and says what it now is, unless the engine has no say. */
  static Optional<String> apply(List<String> arguments, Engine engine) {
    String line = String.join(" ", arguments).toLowerCase(Locale.ROOT);
    Map<String, String> settings = new HashMap<>();
    int understood = 0;
    for (Matcher setting = SETTING.matcher(line); setting.find(); understood = setting.end()) {
      settings.put(setting.group(1), setting.group(2));
    }
    if (understood < line.length()) {
      throw new IllegalArgumentException(
          "\"" + line.substring(understood).strip() + "\" is not a setting " + EXAMPLE);
    }
    ClusterShape before = engine.shape().orElse(null);
    if (before == null) {
      return Optional.empty();
    }
    var after =
        new ClusterShape(
            count(settings, "executors", before.executors()),
            count(settings, "cores", before.cores()),
            memory(settings, before.memoryBytes()));
    if (!settings.isEmpty()) {
      engine.reshape(after);
    }
    return Optional.of(
        "Cluster: "
            + counted(after.executors(), "executor")
            + " × "
            + counted(after.cores(), "core")
            + ", "
            + after.memoryBytes() / MEBIBYTE
            + " MiB each");
  }

  private static int count(Map<String, String> settings, String name, int unchanged) {
    String text = settings.get(name);
    try {
      return text == null ? unchanged : Integer.parseInt(text);
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(name + " must be a whole number, not \"" + text + "\"", e);
    }
  }

  private static long memory(Map<String, String> settings, long unchanged) {
    String text = settings.get("memory");
    if (text == null) {
      return unchanged;
    }
    Matcher size = MEMORY.matcher(text);
    if (!size.matches()) {
      throw new IllegalArgumentException(
          "memory must be a size with a unit, such as 512m or 2g, not \"" + text + "\"");
    }
    long unit = 1L << (10 * ("kmg".indexOf(size.group(2)) + 1));
    return Math.round(Double.parseDouble(size.group(1)) * unit);
  }

  private static String counted(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
