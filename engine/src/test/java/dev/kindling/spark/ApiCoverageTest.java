package dev.kindling.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Spark's Java API must be here in full, but for one short list. */
class ApiCoverageTest {
  private static final String SPARKS = "org.apache.spark.api.java.";
  private static final String OURS = "dev.kindling.spark.api.java.";

  /** A method is left out if its signature has one of these in it. */
  private static final List<String> LEFT_OUT =
      List.of(
          // Hadoop's types, and the reader of files of its Writables.
          "org.apache.hadoop.",
          "sequenceFile(",
          // Scala's types other than tuples, and what its compiler generates.
          "scala.collection.",
          "scala.reflect.ClassTag",
          "$",
          "ResourceProfile");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "JavaRDDLike",
        "JavaRDD",
        "JavaPairRDD",
        "JavaDoubleRDD",
        "JavaSparkContext",
        "JavaSparkStatusTracker",
        "JavaFutureAction"
      })
  void hasEveryPublicMethodAndConstructor(String name) throws Exception {
    List<String> wanted =
        membersOf(Class.forName(SPARKS + name, false, getClass().getClassLoader()))
            .filter(member -> LEFT_OUT.stream().noneMatch(member.toGenericString()::contains))
            .map(ApiCoverageTest::signatureOf)
            .toList();
    List<String> present =
        membersOf(Class.forName(OURS + name)).map(ApiCoverageTest::signatureOf).toList();

    assertThat(wanted).isNotEmpty();
    assertThat(wanted.stream().filter(signature -> !present.contains(signature))).isEmpty();
  }

  private static Stream<Executable> membersOf(Class<?> type) {
    return Stream.<Executable>concat(
            Stream.of(type.getConstructors()), Stream.of(type.getMethods()))
        .filter(member -> !member.isSynthetic());
  }

  private static String signatureOf(Executable member) {
    String start =
        member instanceof Method method
            ? method.getReturnType().getTypeName() + " " + method.getName()
            : "new";
    String parameters =
        Stream.of(member.getParameterTypes())
            .map(Class::getTypeName)
            .collect(Collectors.joining(", ", "(", ")"));
    return ((Modifier.isStatic(member.getModifiers()) ? "static " : "") + start + parameters)
        .replace("dev.kindling.spark.scala.", "scala.")
        .replace("dev.kindling.spark.", "org.apache.spark.");
  }
}
