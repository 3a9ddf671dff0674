package dev.kindling.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.spark.api.java.JavaPairRDD;
import dev.kindling.spark.api.java.JavaRDD;
import dev.kindling.spark.api.java.JavaSparkContext;
import dev.kindling.spark.api.java.function.Function2;
import dev.kindling.spark.scala.Tuple2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class ModelPropertiesTest {
  private final JavaSparkContext sc = new JavaSparkContext();

  @Property(seed = "1", tries = 100)
  void shufflesAgreeWithPlainJava(
      @ForAll List<@IntRange(min = -20, max = 20) Integer> values,
      @ForAll @IntRange(min = 1, max = 9) int from,
      @ForAll @IntRange(min = 1, max = 9) int to) {
    JavaRDD<Integer> rdd = sc.parallelize(values, from);
    List<Integer> sorted = values.stream().sorted().toList();
    Map<Integer, Integer> sums =
        values.stream().collect(Collectors.toMap(n -> n % 5, n -> n, Integer::sum));
    JavaPairRDD<Integer, Integer> pairs = rdd.keyBy(n -> n % 5);

    assertThat(pairs.reduceByKey(Integer::sum, to).collectAsMap()).isEqualTo(sums);
    assertThat(pairs.join(pairs.reduceByKey(Integer::sum), to).values().collect())
        .containsExactlyInAnyOrderElementsOf(
            values.stream().map(n -> new Tuple2<>(n, sums.get(n % 5))).toList());
    assertThat(rdd.sortBy(n -> n, false, to).collect()).isEqualTo(sorted.reversed());
    assertThat(rdd.takeOrdered(to)).isEqualTo(sorted.stream().limit(to).toList());
    assertThat(rdd.distinct(to).collect())
        .containsExactlyInAnyOrderElementsOf(new HashSet<>(values));
    assertThat(rdd.repartition(to).coalesce(from).collect())
        .containsExactlyInAnyOrderElementsOf(values);
  }

  @Property(seed = "3", tries = 200)
  void keysAndSumsOfEveryTypeStayApart(
      @ForAll("keys") List<Object> keys, @ForAll @IntRange(max = 2) int widening) {
    // A sum may change its class on the way, as one that avoids overflow does.
    Function2<Number, Number, Number> add =
        (a, b) ->
            switch (a.intValue() + b.intValue() < 3 ? 0 : widening) {
              case 0 -> (Number) Integer.valueOf(a.intValue() + b.intValue());
              case 1 -> (Number) Long.valueOf(a.intValue() + b.intValue());
              default -> (Number) Double.valueOf(a.intValue() + b.intValue());
            };
    Map<Object, Integer> expected =
        keys.stream().collect(Collectors.toMap(key -> key, _ -> 1, Integer::sum));
    JavaPairRDD<Object, Number> ones =
        sc.parallelize(keys, 2).mapToPair(key -> new Tuple2<>(key, 1));
    assertThat(ones.reduceByKey(add).mapValues(Number::intValue).collectAsMap())
        .isEqualTo(expected);
  }

  /** Strings that differ only in length, in one late char, or in a char's high byte. */
  @Provide
  Arbitrary<List<Object>> keys() {
    Arbitrary<String> tails =
        Arbitraries.strings().withChars('a', '\u0161', 'é', '\0').ofMaxLength(2);
    Arbitrary<Object> texts =
        Arbitraries.of(0, 7, 14).flatMap(head -> tails.map(tail -> "a".repeat(head) + tail));
    Arbitrary<Object> others = Arbitraries.of(97, 97L, -1, -1L, 1L << 32, 0, 0L, 'a', 97.0);
    return Arbitraries.oneOf(texts, others).list().ofMaxSize(300);
  }

  @Property(seed = "4", tries = 200)
  void sortsAgreeWithCompareToAndAreStable(
      @ForAll("sortKeys") List<Comparable<Object>> keys, @ForAll boolean ascending) {
    List<Tuple2<Comparable<Object>, Integer>> pairs =
        IntStream.range(0, keys.size()).mapToObj(i -> new Tuple2<>(keys.get(i), i)).toList();
    Comparator<Tuple2<Comparable<Object>, Integer>> byKey = (a, b) -> a._1.compareTo(b._1);
    assertThat(sc.parallelizePairs(pairs, 2).sortByKey(ascending).values().collect())
        .isEqualTo(
            pairs.stream().sorted(ascending ? byKey : byKey.reversed()).map(Tuple2::_2).toList());
  }

  /** Lists of one type each, with the values at which a key's rank could mislead. */
  @Provide
  Arbitrary<List<?>> sortKeys() {
    Arbitrary<String> tails =
        Arbitraries.strings().withChars('\0', 'a', 'þ', 'ÿ', 'Ā', '€').ofMaxLength(3);
    return Arbitraries.oneOf(
        Arbitraries.integers().list(),
        Arbitraries.longs().list(),
        Arbitraries.of(Double.NaN, -0.0, 0.0, -1.5, 1.5, Double.NEGATIVE_INFINITY, -1e-300).list(),
        Arbitraries.bigDecimals().list(),
        tails.list(),
        Arbitraries.of(0, 6, 80)
            .flatMap(head -> tails.map(tail -> "id-" + "a".repeat(head) + tail))
            .list());
  }

  @Property(seed = "2", tries = 150)
  void everySplittingOfAFileGivesItsLines(
      @ForAll("texts") String text, @ForAll @IntRange(min = 1, max = 40) int splits)
      throws IOException {
    Path file = Files.writeString(Files.createTempFile("lines", ".txt"), text);
    try {
      assertThat(sc.textFile(file.toString(), splits).collect()).isEqualTo(text.lines().toList());
    } finally {
      Files.delete(file);
    }
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of("a", "é", "\r", "\n", "\r\n", "x".repeat(255))
        .list()
        .ofMaxSize(30)
        .map(parts -> String.join("", parts));
  }
}
