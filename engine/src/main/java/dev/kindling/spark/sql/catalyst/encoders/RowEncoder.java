package dev.kindling.spark.sql.catalyst.encoders;

import dev.kindling.spark.embedded.sql.Encoding;
import dev.kindling.spark.sql.Encoders;
import dev.kindling.spark.sql.Row;
import dev.kindling.spark.sql.types.StructType;

/** Another name for {@link Encoders#row}. */
public final class RowEncoder {
  private RowEncoder() {}

  public static AgnosticEncoder<Row> encoderFor(StructType schema) {
    return Encoding.of(Encoders.row(schema));
  }
}
