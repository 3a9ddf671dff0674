package dev.kindling.kernel.shell;

import dev.kindling.kernel.source.CellText;
import dev.kindling.kernel.source.Declaration;
import dev.kindling.kernel.source.Place;
import dev.kindling.kernel.source.Renamer;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The imports and variables with which every kernel starts. */
public final class Prelude {
  private static final List<String> IMPORTS =
      List.of(
          "java.io.*",
          "java.math.*",
          "java.nio.file.*",
          "java.time.*",
          "java.util.*",
          "java.util.stream.*",
          "scala.Tuple2",
          "scala.Tuple3",
          "org.apache.spark.*",
          "org.apache.spark.api.java.*",
          "org.apache.spark.api.java.Optional",
          "org.apache.spark.api.java.function.*",
          "org.apache.spark.broadcast.*",
          "org.apache.spark.input.PortableDataStream",
          "org.apache.spark.partial.BoundedDouble",
          "org.apache.spark.partial.PartialResult",
          "org.apache.spark.sql.*",
          "org.apache.spark.sql.api.java.*",
          "org.apache.spark.sql.expressions.Window",
          "org.apache.spark.sql.expressions.WindowSpec",
          "org.apache.spark.sql.types.*",
          "org.apache.spark.storage.*",
          "org.apache.spark.util.*",
          "static org.apache.spark.sql.functions.*",
          "static dev.kindling.api.cell.NotebookCluster.*",
          "static dev.kindling.lib.Bundles.*",
          "static dev.kindling.lib.Experiments.*",
          "static dev.kindling.lib.Forecasts.*",
          "static dev.kindling.lib.Helpers.*");

  private static final List<String> ONLY_ON_SPARK =
      List.of(
          // Spark has a Clock of its own, which no cell means.
          "java.time.Clock", "org.apache.spark.sql.streaming.*");

  static final List<Variable> VARIABLES =
      List.of(
          new Variable(
              "org.apache.spark.sql.SparkSession",
              "spark",
              "org.apache.spark.sql.SparkSession.builder().getOrCreate()"),
          new Variable(
              "org.apache.spark.api.java.JavaSparkContext",
              "sc",
              "new org.apache.spark.api.java.JavaSparkContext("
                  + "org.apache.spark.sql.SparkSession.builder().getOrCreate().sparkContext())"));

  /** Full names, since by the time that one is declared again, cells may have taken the short. */
  record Variable(String type, String name, String value) {
    String declaration(boolean connected) {
      return type + " " + name + (connected ? " = " + value : "") + ";";
    }

    boolean hasType(String typeName) {
      return typeName.endsWith(type.substring(type.lastIndexOf('.') + 1));
    }
  }

  private Prelude() {}

  /** What a shell would have in force if it were started. */
  public static List<Declaration> declarations(Renamer renamer) {
    var nowhere = new Place(new CellText("", "", "", renamer), 1);
    UnaryOperator<String> renamed = source -> renamer.applyTo(source).text();
    return Stream.concat(
            imports(!renamer.hasRenames()).stream()
                .map(name -> new Declaration("", renamed.apply("import " + name + ";"), nowhere)),
            VARIABLES.stream()
                .map(
                    own ->
                        new Declaration(
                            own.name(), renamed.apply(own.declaration(false)), nowhere)))
        .toList();
  }

  /** Each as it would follow the word "import". */
  public static List<String> imports(boolean onSpark) {
    return onSpark ? Stream.concat(IMPORTS.stream(), ONLY_ON_SPARK.stream()).toList() : IMPORTS;
  }
}
