package dev.kindling.spark.sql.catalyst.expressions;

import dev.kindling.spark.scala.Tuples;
import dev.kindling.spark.sql.Row;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A row that is an array of values. */
public class GenericRow implements Row {
  private static final long serialVersionUID = 1;

  private final @Nullable Object[] values;

  public GenericRow(@Nullable Object[] values) {
    this.values = values;
  }

  @Override
  public int length() {
    return values.length;
  }

  @Override
  public @Nullable Object get(int index) {
    return values[index];
  }

  @Override
  public GenericRow copy() {
    return this;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Row row
        && row.length() == length()
        && IntStream.range(0, length())
            .allMatch(
                index ->
                    values[index] instanceof byte[] bytes
                        ? Objects.deepEquals(bytes, row.get(index))
                        : Tuples.same(values[index], row.get(index)));
  }

  @Override
  public final int hashCode() {
    return Tuples.hashInOrder(Arrays.asList(values));
  }

  @Override
  public String toString() {
    return mkString("[", ",", "]");
  }
}
