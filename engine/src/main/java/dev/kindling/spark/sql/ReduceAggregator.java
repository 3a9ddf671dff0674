package dev.kindling.spark.sql;

import dev.kindling.engine.data.Unchecked;
import dev.kindling.spark.api.java.function.ReduceFunction;
import dev.kindling.spark.embedded.sql.Encoding;
import dev.kindling.spark.sql.expressions.Aggregator;
import java.util.Collections;
import java.util.List;

/**
 * Reduces values. Its buffer is a list that is empty or holds the result so far, which may be null.
 */
final class ReduceAggregator<T> extends Aggregator<T, List<T>, T> {
  private static final long serialVersionUID = 1;

  private final ReduceFunction<T> function;
  private final Encoding<T> encoding;

  ReduceAggregator(ReduceFunction<T> function, Encoding<T> encoding) {
    this.function = function;
    this.encoding = encoding;
  }

  @Override
  public List<T> zero() {
    return List.of();
  }

  @Override
  public List<T> reduce(List<T> buffer, T value) {
    try {
      return Collections.singletonList(
          buffer.isEmpty() ? value : function.call(buffer.getFirst(), value));
    } catch (Exception e) {
      throw Unchecked.rethrow(e);
    }
  }

  @Override
  public List<T> merge(List<T> first, List<T> second) {
    return second.isEmpty() ? first : reduce(first, second.getFirst());
  }

  @Override
  public T finish(List<T> buffer) {
    return buffer.getFirst();
  }

  @Override
  public Encoder<List<T>> bufferEncoder() {
    return encoding.inList();
  }

  @Override
  public Encoder<T> outputEncoder() {
    return encoding;
  }
}
