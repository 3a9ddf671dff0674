package dev.kindling.engine.stats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.spark.util.StatCounter;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The expected ranges are what Spark gave with three of four partitions of 1 to 400. */
class EstimatorTest {
  private final Estimator estimator = new Estimator(0.75, 0.95);

  private static StatCounter everyNth(int step) {
    return NumberOps.statsOf(
        IntStream.rangeClosed(1, 300)
            .filter(n -> n % step == 0)
            .mapToObj(n -> (double) n)
            .iterator());
  }

  @Test
  void boundsAreSparks() {
    assertThat(estimator.count(300)).hasToString("[381.000, 420.000]");
    assertThat(new Estimator(0.75, 0.8).count(150)).hasToString("[191.000, 209.000]");
    assertThat(estimator.sum(everyNth(1))).hasToString("[56653.488, 63746.512]");
    assertThat(estimator.mean(everyNth(9))).hasToString("[122.142, 183.858]");
  }

  @Test
  void tooLittleGivesNoBounds() {
    assertThat(new Estimator(0, 0.95).count(0)).hasToString("[0.000, Infinity]");
    assertThat(estimator.sum(new StatCounter())).hasToString("[-Infinity, Infinity]");
    assertThat(estimator.mean(everyNth(300))).hasToString("[-Infinity, Infinity]");
  }
}
