package dev.kindling.kernel.export.bind;

import com.sun.source.tree.Tree;
import java.io.Serializable;
import java.lang.reflect.AccessFlag;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The imports in force at some point of a notebook.
 *
 * @param types full names by simple name; a later import replaces an earlier one
 * @param packages those imported with a star
 */
public record ImportScope(Map<String, String> types, List<String> packages) {
  /** Spark's jars are not at hand, so the classes that cells commonly use are listed. */
  private static final Map<String, Set<String>> SPARKS =
      Map.of(
          "org.apache.spark",
          Set.of(
              "HashPartitioner",
              "Partitioner",
              "RangePartitioner",
              "SparkConf",
              "SparkContext",
              "SparkException",
              "TaskContext"),
          "org.apache.spark.api.java",
          Set.of("JavaDoubleRDD", "JavaPairRDD", "JavaRDD", "JavaRDDLike", "JavaSparkContext"),
          "org.apache.spark.api.java.function",
          Set.of(
              "FilterFunction",
              "FlatMapFunction",
              "FlatMapFunction2",
              "Function",
              "Function0",
              "Function2",
              "Function3",
              "Function4",
              "MapFunction",
              "PairFlatMapFunction",
              "PairFunction",
              "VoidFunction",
              "VoidFunction2"),
          "org.apache.spark.broadcast",
          Set.of("Broadcast"),
          "org.apache.spark.sql",
          Set.of(
              "Column",
              "Dataset",
              "Encoder",
              "Encoders",
              "Row",
              "RowFactory",
              "SaveMode",
              "SparkSession",
              "functions"),
          "org.apache.spark.sql.types",
          Set.of("DataType", "DataTypes", "StructField", "StructType"),
          "org.apache.spark.storage",
          Set.of("StorageLevel"),
          "org.apache.spark.util",
          Set.of("AccumulatorV2", "CollectionAccumulator", "DoubleAccumulator", "LongAccumulator"));

  private static final Set<String> JDK_PACKAGES =
      ModuleLayer.boot().modules().stream()
          .filter(module -> module.getName().startsWith("java."))
          .flatMap(module -> module.getPackages().stream())
          .collect(Collectors.toSet());

  static final ImportScope NONE = new ImportScope(Map.of(), List.of("java.lang"));

  /** These imports and one more, of a type or a package. */
  ImportScope with(String name) {
    int dot = name.lastIndexOf('.');
    if (name.endsWith("*")) {
      return new ImportScope(
          types, Stream.concat(packages.stream(), Stream.of(name.substring(0, dot))).toList());
    }
    Map<String, String> more = new HashMap<>(types);
    more.put(name.substring(dot + 1), name);
    return new ImportScope(more, packages);
  }

  /** The full name of a type, where that can be told. */
  public Optional<String> find(String simpleName) {
    return Optional.ofNullable(types.get(simpleName))
        .or(
            () ->
                packages.stream()
                    .filter(name -> has(name, simpleName))
                    .map(name -> name + "." + simpleName)
                    .findFirst());
  }

  /** The imported packages in which a type that cannot be found may be. */
  public List<String> unlistedPackages() {
    return packages.stream().filter(name -> !JDK_PACKAGES.contains(name)).toList();
  }

  /**
   * Whether it names a type of the JDK that cannot be serialized, and so cannot be sent to a task.
   */
  boolean staysOnTheDriver(@Nullable Tree type) {
    String written = String.valueOf(type).replaceFirst("<.*", "");
    return jdkClass(find(written).orElse(written))
        .filter(found -> !Serializable.class.isAssignableFrom(found) && found != Object.class)
        .isPresent();
  }

  private static boolean has(String packageName, String simpleName) {
    return JDK_PACKAGES.contains(packageName)
        ? jdkClass(packageName + "." + simpleName).isPresent()
        : SPARKS.getOrDefault(packageName, Set.of()).contains(simpleName);
  }

  private static Optional<Class<?>> jdkClass(String name) {
    try {
      return Optional.<Class<?>>of(Class.forName(name, false, ClassLoader.getPlatformClassLoader()))
          .filter(found -> found.accessFlags().contains(AccessFlag.PUBLIC));
    } catch (ClassNotFoundException e) {
      return Optional.empty();
    }
  }
}
