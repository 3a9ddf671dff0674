package dev.kindling.kernel.setup;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The engine that runs a notebook.
 *
 * @param master for Spark; without one, the installation's own or else {@code local[4]}
 */
public record EngineChoice(boolean spark, @Nullable String master) {
  private static final Pattern MASTER =
      Pattern.compile(
          """
          local(?:\\[(?:[1-9]\\d{0,3}|\\*)(?:,\\d+)?])?
          | local-cluster\\[\\d+,\\d+,\\d+]
          | spark://[\\w.:\\[\\]-]+:\\d{1,5}(?:,[\\w.:\\[\\]-]+:\\d{1,5})*
          | yarn
          | k8s://\\S+
          """,
          Pattern.COMMENTS);

  public static final EngineChoice EMBEDDED = new EngineChoice(false, null);

  /** Refuses what is no master's address. */
  public EngineChoice {
    if (master != null && !spark) {
      throw new IllegalArgumentException("only the spark engine has a master");
    }
    if (master != null && !MASTER.matcher(master).matches()) {
      throw new IllegalArgumentException(
          "\""
              + master
              + "\" is not a master, such as local[4], spark://HOST:7077, yarn or"
              + " k8s://https://HOST:6443");
    }
  }

  /** Reads "embedded", "spark" or "spark MASTER", as {@link #toString} writes it. */
  public static EngineChoice parse(String text) {
    String[] words = text.strip().split("\\s+", 2);
    boolean spark = words[0].equalsIgnoreCase("spark");
    if (!spark && !words[0].equalsIgnoreCase("embedded")) {
      throw new IllegalArgumentException(
          "the engines are embedded and spark, not \"" + words[0] + "\"");
    }
    return new EngineChoice(spark, words.length == 1 ? null : tidy(words[1]));
  }

  /** People copy a master with its quotes, with spaces in its brackets, or with a last slash. */
  private static String tidy(String master) {
    return master.replaceAll("^[\"']|/?[\"']?;?$|(?<=[\\[,])\\s+|\\s+(?=[],])", "");
  }

  @Override
  public String toString() {
    String name = spark ? "spark" : "embedded";
    return master == null ? name : name + " " + master;
  }
}
