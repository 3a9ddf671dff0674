package dev.kindling.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ComparisonTest {
  private static List<Timing> timings(String result, double... millis) {
    return Arrays.stream(millis).mapToObj(each -> new Timing("job", each, result)).toList();
  }

  @Test
  void comparesMedians() {
    assertThat(Comparison.of(timings("7", 900, 1, 2), timings("7", 10, 30, 20), timings("7", 16)))
        .containsExactly(new Comparison("job", 2, 20, 16));
  }

  @Test
  void refusesToCompareDifferentResults() {
    assertThatThrownBy(() -> Comparison.of(timings("7", 1), timings("7", 10), timings("8", 10)))
        .hasMessageContaining("different results");
  }
}
