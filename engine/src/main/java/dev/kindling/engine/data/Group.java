package dev.kindling.engine.data;

import java.io.Serializable;
import java.util.AbstractCollection;
import java.util.Arrays;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The values of one key. As on Spark, it is a read-only collection but not a list. */
public final class Group<T> extends AbstractCollection<T> implements Serializable {
  private static final long serialVersionUID = 1;
  private static final Object[] NONE = {};

  private Object[] values = NONE;
  private int size;

  /** Adds a value. Only the operator that builds the group calls it. */
  public Group<T> append(T value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size + (size >> 1) + 2);
    }
    values[size++] = value;
    return this;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  @SuppressWarnings("unchecked")
  public Iterator<T> iterator() {
    return Records.numbered(size, index -> (T) values[index]);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Group<?> that
        && Arrays.equals(values, 0, size, that.values, 0, that.size);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(toArray());
  }
}
