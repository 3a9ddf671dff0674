package dev.kindling.spark.sql.catalog;

import dev.kindling.spark.embedded.sql.Encoding;
import dev.kindling.spark.embedded.sql.JavaValues;
import dev.kindling.spark.embedded.sql.StructCodec;
import dev.kindling.spark.sql.Dataset;
import dev.kindling.spark.sql.Row;
import dev.kindling.spark.sql.RowFactory;
import dev.kindling.spark.sql.SparkSession;
import dev.kindling.spark.sql.types.StructType;
import java.io.Serializable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of the catalog's lists: its columns, and the objects that its rows are read as. */
record Listing<T>(Class<T> type, Wrapper<T> wrapper, String columns) implements StructCodec.Shape {
  static final Listing<Table> TABLES =
      new Listing<>(
          Table.class,
          Table::new,
          "name STRING, catalog STRING, namespace ARRAY<STRING>, description STRING, tableType"
              + " STRING, isTemporary BOOLEAN NOT NULL");
  static final Listing<Database> DATABASES =
      new Listing<>(
          Database.class,
          Database::new,
          "name STRING, catalog STRING, description STRING, locationUri STRING");
  static final Listing<Column> COLUMNS =
      new Listing<>(
          Column.class,
          Column::new,
          "name STRING, description STRING, dataType STRING, nullable BOOLEAN NOT NULL, isPartition"
              + " BOOLEAN NOT NULL, isBucket BOOLEAN NOT NULL, isCluster BOOLEAN NOT NULL");

  /** Gives a row's values their names. */
  interface Wrapper<T> extends Serializable {
    T around(Row row);
  }

  Dataset<T> of(SparkSession spark, Stream<Row> rows) {
    StructType schema = StructType.fromDDL(columns);
    var codec = new StructCodec(JavaValues.rowsOf(schema.sqlType(), false, false).parts(), this);
    return spark.createDataFrame(rows.toList(), schema).as(new Encoding<>(type, codec));
  }

  @Override
  public @Nullable Object @Nullable [] partsOf(Object object) {
    return null;
  }

  @Override
  public Object assemble(@Nullable Object[] parts) {
    return wrapper.around(RowFactory.create(parts));
  }
}
