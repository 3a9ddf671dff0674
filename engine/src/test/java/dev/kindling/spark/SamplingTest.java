package dev.kindling.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.spark.api.java.JavaPairRDD;
import dev.kindling.spark.api.java.JavaRDD;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for samples whatever the seed. Their picks are compared with Spark's in the cases. */
class SamplingTest extends EngineFixture {
  @ParameterizedTest
  @ValueSource(longs = {0, 1, -7, Long.MAX_VALUE})
  void splitsAreDisjointAndComplete(long seed) {
    JavaRDD<Integer> shuffled = numbers(500, 3).repartition(7);

    List<Integer> all =
        Stream.of(shuffled.randomSplit(new double[] {0.1, 0.7, 0, 0.2}, seed))
            .flatMap(split -> split.collect().stream())
            .sorted()
            .toList();

    assertThat(all).isEqualTo(numbers(500, 1).collect());
  }

  @Test
  void retriedTaskPicksTheSameRecords() {
    JavaRDD<Integer> sample = numbers(300, 3).sample(true, 0.3, 5);
    JavaRDD<Integer> flaky =
        sample.map(
            n -> {
              if (n % 100 > 50 && TaskContext.get().attemptNumber() == 0) {
                throw new IOException("the first attempt fails halfway");
              }
              return n;
            });

    assertThat(flaky.collect()).isEqualTo(sample.collect());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void exactSampleHasItsSizeAndFavoursNoRecord(boolean withReplacement) {
    JavaPairRDD<Boolean, Integer> pairs =
        numbers(2, 1).union(numbers(20, 3).filter(n -> n >= 2)).keyBy(n -> n % 2 == 0);
    int[] picks = new int[20];
    int rounds = 400;

    for (int seed = 0; seed < rounds; seed++) {
      List<Integer> sample =
          pairs
              .sampleByKeyExact(withReplacement, Map.of(true, 0.45, false, 0.5), seed)
              .values()
              .collect();
      assertThat(sample).hasSize(10).filteredOn(n -> n % 2 == 0).hasSize(5);
      if (!withReplacement) {
        assertThat(sample).doesNotHaveDuplicates();
      }
      sample.forEach(n -> picks[n]++);
    }

    // Each is expected 200 times, with a deviation of at most 14.
    assertThat(IntStream.of(picks)).allMatch(count -> Math.abs(count - rounds / 2) < 50);
  }
}
