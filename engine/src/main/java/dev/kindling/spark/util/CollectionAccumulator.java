package dev.kindling.spark.util;

import java.util.ArrayList;
import java.util.List;

/** Gathers the values that tasks add into a list. */
public class CollectionAccumulator<T> extends AccumulatorV2<T, List<T>> {
  private static final long serialVersionUID = 1;

  private final List<T> values = new ArrayList<>();

  @Override
  public synchronized boolean isZero() {
    return values.isEmpty();
  }

  @Override
  public CollectionAccumulator<T> copyAndReset() {
    return new CollectionAccumulator<>();
  }

  @Override
  public CollectionAccumulator<T> copy() {
    var copy = new CollectionAccumulator<T>();
    copy.merge(this);
    return copy;
  }

  @Override
  public synchronized void reset() {
    values.clear();
  }

  @Override
  public synchronized void add(T value) {
    values.add(value);
  }

  @Override
  public synchronized void merge(AccumulatorV2<T, List<T>> other) {
    values.addAll(other.value());
  }

  /** A read-only copy of the values so far. */
  @Override
  public synchronized List<T> value() {
    return values.stream().toList();
  }
}
