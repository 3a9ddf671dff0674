package dev.kindling.kernel.magic;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The magics that there are. Some have other spellings too, from IPython and from JJava. */
public enum KnownMagic {
  CLASSPATH(
      "%classpath lib/*.jar classes", "Adds jars and folders of classes, also for tasks.", "%jars"),
  CLUSTER("%cluster executors=4 cores=2 memory=512m", "Replaces the embedded engine's executors."),
  CONF("%conf spark.sql.shuffle.partitions 8", "Sets a Spark property."),
  ENGINE("%engine spark local[4]", "Chooses the engine: embedded, or spark and a master."),
  HELP("%help pyspark", "Lists the magics and helpers, or the Java for PySpark and Scala."),
  HOTSPOTS("%hotspots", "Shows where the cell's tasks spend their time."),
  LOAD("%load setup.jsh", "Runs the code of a .jsh, .java or .ipynb file as if it stood here."),
  MAVEN(
      "%maven org.apache.commons:commons-csv:1.14.1",
      "Adds a library, also for tasks.", "%addMavenDependency", "%addMavenDependencies"),
  RUN("%run app.jar --class Main ARGS", "Runs a jar or a source file as spark-submit would."),
  TIME("%time", "Says how long the rest of the cell took.", "%%time"),
  SQL("%%sql", "Makes the rest of the cell SQL.");

  private static final String POM_ADVICE =
      "write each of the POM's dependencies as %maven GROUP:ARTIFACT:VERSION";
  private static final String REPOSITORY_ADVICE =
      "name the repository in Maven's settings.xml, which %maven reads";

  /** Those of other kernels. */
  private static final Map<String, String> INSTEAD =
      Map.of(
          "loadFromPOM", POM_ADVICE,
          "mavenRepo", REPOSITORY_ADVICE,
          "addMavenRepo", REPOSITORY_ADVICE,
          "timeit", "compare(label, code, …) measures code many times, and %time once",
          "pip", "%maven adds a library");

  private final String example;
  private final String summary;

  @SuppressWarnings("ImmutableEnumChecker") // List.of makes it.
  private final List<String> otherWords;

  KnownMagic(String example, String summary, String... otherWords) {
    this.example = example;
    this.summary = summary;
    this.otherWords = List.of(otherWords);
  }

  /** The one that a line names, if there is one. */
  public static Optional<KnownMagic> of(Magic line) {
    return Stream.of(values())
        .filter(known -> known.word().equals(line.name()) || known.otherWords.contains(line.name()))
        .findFirst();
  }

  /** The one that a line most likely means, if it is a slip of one or two letters. */
  public static Optional<KnownMagic> nearestTo(Magic line) {
    ToIntFunction<KnownMagic> distance =
        known -> distance(bare(line.name()).toLowerCase(Locale.ROOT), bare(known.word()));
    return Stream.of(values())
        .min(Comparator.comparingInt(distance))
        .filter(
            known -> distance.applyAsInt(known) <= 2 && !INSTEAD.containsKey(bare(line.name())));
  }

  /** What to tell the user of a line that names none. */
  public static String explainUnknown(Magic line) {
    String advice =
        Optional.ofNullable(INSTEAD.get(bare(line.name())))
            .or(() -> nearestTo(line).map(known -> "the nearest is " + known.word()))
            .orElseGet(
                () ->
                    "the magics are "
                        + Stream.of(values()).map(KnownMagic::word).collect(joining(", ")));
    return "there is no " + line.name() + "; " + advice;
  }

  /** What is wrong at a position in Java, if that is where a magic stands. */
  public static Optional<String> complaintAt(String java, int position) {
    return Magic.atTopOf(java.substring(position)).stream()
        .findFirst()
        .filter(line -> line.start() == 0)
        .flatMap(KnownMagic::of)
        .map(_ -> "a magic must stand above a cell's code");
  }

  /** Its name, with the percent signs. */
  public String word() {
    return example.split(" ", 2)[0];
  }

  public String example() {
    return example;
  }

  public String summary() {
    return summary;
  }

  private static String bare(String name) {
    return name.replace("%", "");
  }

  /** Levenshtein's. */
  private static int distance(String one, String other) {
    int[] row = IntStream.rangeClosed(0, other.length()).toArray();
    for (int i = 0; i < one.length(); i++) {
      int[] above = row.clone();
      row[0] = i + 1;
      for (int j = 0; j < other.length(); j++) {
        int replaced = above[j] + (one.charAt(i) == other.charAt(j) ? 0 : 1);
        row[j + 1] = Math.min(replaced, Math.min(row[j], above[j + 1]) + 1);
      }
    }
    return row[other.length()];
  }
}
