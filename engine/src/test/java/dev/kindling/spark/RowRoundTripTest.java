package dev.kindling.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.spark.api.java.function.MapFunction;
import dev.kindling.spark.scala.jdk.javaapi.CollectionConverters;
import dev.kindling.spark.sql.Dataset;
import dev.kindling.spark.sql.Encoders;
import dev.kindling.spark.sql.Row;
import dev.kindling.spark.sql.RowFactory;
import dev.kindling.spark.sql.types.DataType;
import dev.kindling.spark.sql.types.DataTypes;
import dev.kindling.spark.sql.types.DecimalType;
import dev.kindling.spark.sql.types.StructType;
import java.math.BigDecimal;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Rows of any schema come back as they went in, whichever way they take. */
class RowRoundTripTest extends DatasetFixture {
  private static final int SCHEMAS = 25;
  private static final int ROWS = 12;
  private static final List<Kind> SCALARS =
      List.of(
          new Kind(DataTypes.BooleanType, Random::nextBoolean),
          new Kind(DataTypes.ByteType, random -> (byte) random.nextInt()),
          new Kind(DataTypes.ShortType, random -> (short) random.nextInt()),
          new Kind(DataTypes.IntegerType, Random::nextInt),
          new Kind(DataTypes.LongType, Random::nextLong),
          new Kind(DataTypes.FloatType, Random::nextFloat),
          new Kind(DataTypes.DoubleType, Random::nextGaussian),
          new Kind(DataTypes.StringType, random -> "é世\"".repeat(random.nextInt(3))),
          new Kind(new DecimalType(12, 2), random -> BigDecimal.valueOf(random.nextInt(), 2)),
          new Kind(new DecimalType(30, 5), random -> BigDecimal.valueOf(random.nextLong(), 5)),
          new Kind(
              DataTypes.DateType,
              random -> Date.valueOf(LocalDate.ofEpochDay(random.nextInt(-9000, 30000)))),
          new Kind(DataTypes.TimestampType, random -> new Timestamp(1001L * random.nextInt())));

  /** A type, and how its values are drawn. */
  private record Kind(DataType type, Function<Random, Object> values) {
    Object orNull(Random random) {
      return random.nextInt(5) == 0 ? null : values.apply(random);
    }
  }

  @Test
  void rowsSurviveShufflesCachesObjectsAndJson() {
    for (int seed = 0; seed < SCHEMAS; seed++) {
      var random = new Random(seed);
      Kind kind = struct(random, 2);
      var schema = (StructType) kind.type();
      List<Row> rows =
          Stream.generate(() -> (Row) kind.values().apply(random)).limit(ROWS).toList();
      Dataset<Row> local = spark.createDataFrame(rows, schema);
      List<Dataset<Row>> ways =
          List.of(
              local,
              spark.createDataFrame(sc.parallelize(rows, 2), schema).repartition(3).cache(),
              local.map((MapFunction<Row, Row>) row -> row, Encoders.row(schema)),
              spark.read().schema(schema).json(local.toJSON()));

      for (Dataset<Row> way : ways) {
        assertThat(way.schema()).isEqualTo(schema);
        assertThat(way.collectAsList())
            .as("seed %d: %s", seed, schema.toDDL())
            .containsExactlyInAnyOrderElementsOf(rows);
      }
      assertThat(DataType.fromJson(schema.json()))
          .isEqualTo(schema)
          .isEqualTo(StructType.fromDDL(schema.toDDL()));
    }
  }

  private static Kind any(Random random, int depth) {
    return switch (depth == 0 ? -1 : random.nextInt(6)) {
      case 0 -> struct(random, depth - 1);
      case 1 -> array(any(random, depth - 1));
      case 2 -> map(any(random, depth - 1));
      default -> SCALARS.get(random.nextInt(SCALARS.size()));
    };
  }

  private static Kind struct(Random random, int depth) {
    List<Kind> fields =
        Stream.generate(() -> any(random, depth)).limit(random.nextInt(1, 5)).toList();
    var schema = new StructType();
    for (Kind field : fields) {
      schema = schema.add("c" + schema.size(), field.type());
    }
    return new Kind(
        schema,
        values -> RowFactory.create(fields.stream().map(field -> field.orNull(values)).toArray()));
  }

  private static Kind array(Kind element) {
    return new Kind(
        DataTypes.createArrayType(element.type()),
        random ->
            CollectionConverters.asScala(
                Stream.generate(() -> element.orNull(random)).limit(random.nextInt(3)).toList()));
  }

  private static Kind map(Kind value) {
    return new Kind(
        DataTypes.createMapType(DataTypes.StringType, value.type()),
        random ->
            CollectionConverters.asScala(
                Collections.singletonMap("k" + random.nextInt(3), value.orNull(random))));
  }
}
