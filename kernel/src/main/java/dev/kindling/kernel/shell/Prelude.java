package dev.kindling.kernel.shell;

import java.util.List;
import java.util.stream.Collectors;

/** The imports and variables with which every kernel starts. */
final class Prelude {
  private static final String HELPERS = "import static dev.kindling.lib.Helpers.*;";

  private static final List<String> PACKAGES =
      List.of(
          "java.io",
          "java.math",
          "java.nio.file",
          "java.time",
          "java.util",
          "java.util.stream",
          "org.apache.spark",
          "org.apache.spark.api.java",
          "org.apache.spark.api.java.function",
          "org.apache.spark.broadcast",
          "org.apache.spark.sql",
          "org.apache.spark.storage",
          "org.apache.spark.util");

  private Prelude() {}

  /**
   * Each snippet costs a run of the compiler, so the imports that a user's own import never has to
   * replace go in as one. JShell files them under the first, and copies their text as it is.
   */
  static List<String> snippets() {
    String imports =
        PACKAGES.stream().map(name -> "import " + name + ".*;").collect(Collectors.joining(" "));
    return List.of(
        HELPERS + " " + imports + " import scala.Tuple2; import scala.Tuple3;",
        "import org.apache.spark.api.java.Optional;",
        "SparkSession spark = SparkSession.builder().getOrCreate();",
        "JavaSparkContext sc = JavaSparkContext.fromSparkContext(spark.sparkContext());");
  }
}
