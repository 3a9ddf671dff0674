package dev.kindling.installer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.launch.KernelCommand;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shuffles of 1 GB of text, which is four times the kernel's heap even before it is objects. */
class LargerThanHeapIT {
  private static final String DATA =
      """
      String key(long n) { return (10_000_000_000L + n) + "x".repeat(89); }
      JavaRDD<Long> numbers = sc.parallelize(List.of(0L, 1L, 2L, 3L), 4).flatMap(part ->
          LongStream.range(part * 2_700_000, (part + 1) * 2_700_000).map(n -> n * 7919 % 10_800_000).iterator());
      """;

  @TempDir Path folder;

  @Test
  void sortAndReduceByKeyFinishRight() {
    KernelCommand small = KernelCommand.installed().with("KINDLING_KERNEL_OPTS", "-Xmx256m");
    try (var session = new Session(small, "embedded", folder)) {
      session.succeed(DATA);
      assertThat(
              session.print(
                  """
                  var inPlace = numbers.mapToPair(n -> new Tuple2<>(key(n), n)).sortByKey()
                      .zipWithIndex().filter(pair -> pair._1._2.equals(pair._2));
                  System.out.print(inPlace.count());
                  """))
          .isEqualTo("10800000");
      assertThat(
              session.print(
                  """
                  var sums = numbers.mapToPair(n -> new Tuple2<>(key(n / 2), n)).reduceByKey(Long::sum);
                  System.out.print(sums.map(pair -> pair._2 == 4 * Long.parseLong(pair._1.substring(1, 11)) + 1).countByValue());
                  """))
          .isEqualTo("{true=5400000}");
    }
  }
}
