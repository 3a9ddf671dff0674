package dev.kindling.spark.sql.expressions;

import dev.kindling.spark.embedded.sql.UserAggregate;
import dev.kindling.spark.sql.Encoder;
import dev.kindling.spark.sql.TypedColumn;
import java.io.Serializable;

/**
 * An aggregate of the user's: each partition reduces its values into a buffer, and the buffers are
 * merged.
 */
public abstract class Aggregator<I, B, O> implements Serializable {
  private static final long serialVersionUID = 1;

  /** The buffer of no values. Merging it must change nothing. */
  public abstract B zero();

  /** It may change the buffer and return it. */
  public abstract B reduce(B buffer, I value);

  public abstract B merge(B first, B second);

  public abstract O finish(B buffer);

  public abstract Encoder<B> bufferEncoder();

  public abstract Encoder<O> outputEncoder();

  public String name() {
    return getClass().getSimpleName();
  }

  /** The aggregate of a Dataset's own objects. */
  public TypedColumn<I, O> toColumn() {
    return TypedColumn.of(UserAggregate.ofDataset(this), outputEncoder());
  }
}
