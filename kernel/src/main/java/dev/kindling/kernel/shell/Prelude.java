package dev.kindling.kernel.shell;

import java.util.List;
import java.util.stream.Stream;

/** The imports and variables with which every kernel starts. */
final class Prelude {
  static final List<String> IMPORTS =
      Stream.of(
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
              "org.apache.spark.sql.*",
              "org.apache.spark.storage.*",
              "org.apache.spark.util.*",
              "static dev.kindling.lib.Helpers.*")
          .map(name -> "import " + name + ";")
          .toList();

  static final List<String> VARIABLES =
      List.of(
          "SparkSession spark = SparkSession.builder().getOrCreate();",
          "JavaSparkContext sc = JavaSparkContext.fromSparkContext(spark.sparkContext());");

  private Prelude() {}
}
