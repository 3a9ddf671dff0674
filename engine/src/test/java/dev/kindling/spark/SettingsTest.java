package dev.kindling.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.spark.api.java.JavaSparkContext;
import dev.kindling.spark.sql.SparkSession;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where Spark has the same situation, the expected values are what Spark 4.3.0 gives. */
class SettingsTest extends EngineFixture {
  private final SparkSession spark = SparkSession.builder().getOrCreate();

  @AfterEach
  void forgetSettings() {
    Stream.of("spark.master", "spark.default.parallelism", "spark.x")
        .forEach(System::clearProperty);
    SparkContext.getOrCreate().stop();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"local | 1 | 1", "local[3] | 3 | 2", "local[2,3] | 2 | 2"})
  void masterSetsDefaultCounts(String master, int slices, int minPartitions) {
    try (var own = new JavaSparkContext(master, "job")) {
      assertThat(own.parallelize(List.of(1)).getNumPartitions()).isEqualTo(slices);
      assertThat(own.defaultMinPartitions()).isEqualTo(minPartitions);
    }
  }

  @Test
  void propertiesReachContextsThatExist() {
    System.setProperty("spark.master", "local[3]");
    assertThat(sc.parallelize(List.of(1)).getNumPartitions()).isEqualTo(3);
    System.setProperty("spark.default.parallelism", "7");
    assertThat(numbers(4, 2).groupBy(n -> n).getNumPartitions()).isEqualTo(7);
    assertThat(
            List.of(
                sc.getConf().get("spark.master"),
                spark.conf().get("spark.master"),
                new SparkConf().get("spark.master")))
        .containsOnly("local[3]");
    System.clearProperty("spark.default.parallelism");
    assertThat(numbers(4, 2).groupBy(n -> n).getNumPartitions()).isEqualTo(2);
  }

  @Test
  void laterOfPropertyAndSessionSettingHolds() {
    System.setProperty("spark.x", "property");
    spark.conf().set("spark.x", "session");
    assertThat(spark.conf().get("spark.x")).isEqualTo("session");
    assertThat(sc.getConf().get("spark.x")).isEqualTo("property");
    System.setProperty("spark.x", "again");
    assertThat(spark.conf().get("spark.x")).isEqualTo("again");
  }

  @Test
  void builderJoinsTheContextThatTheCodeMade() {
    System.setProperty("spark.master", "local[5]");
    var own = new JavaSparkContext(new SparkConf().setMaster("local[3]").setAppName("a"));
    SparkSession session = SparkSession.builder().appName("b").config("spark.x", 1).getOrCreate();
    assertThat(session.sparkContext()).isSameAs(own.sc());
    assertThat(own.defaultParallelism()).isEqualTo(3);
    assertThat(own.appName()).isEqualTo("a");
    assertThat(session.conf().get("spark.app.name")).isEqualTo("b");
    assertThat(SparkSession.builder().getOrCreate()).isSameAs(session);
    session.stop();
    assertThat(own.sc().isStopped()).isTrue();
    assertThat(SparkSession.builder().getOrCreate().sparkContext().defaultParallelism())
        .isEqualTo(5);
  }
}
