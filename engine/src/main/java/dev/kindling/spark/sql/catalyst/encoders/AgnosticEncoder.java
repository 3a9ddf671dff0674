package dev.kindling.spark.sql.catalyst.encoders;

import dev.kindling.spark.sql.Encoder;

/** What {@link RowEncoder} calls an encoder. */
public interface AgnosticEncoder<T> extends Encoder<T> {}
