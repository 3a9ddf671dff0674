package dev.kindling.engine.data;

import java.io.Serializable;
import java.util.AbstractCollection;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values of one key. As on Spark, it is a read-only collection but not a list. */
public final class Group<T> extends AbstractCollection<T> implements Serializable {
  private static final long serialVersionUID = 1;
  private static final Object[] NONE = {};

  private final Object[] values;

  private Group(Object[] values) {
    this.values = values;
  }

  /** A copy of a stretch of the list. */
  public static <T> Group<T> of(List<T> list, int start, int end) {
    Object[] values = start == end ? NONE : new Object[end - start];
    for (int i = 0; i < values.length; i++) {
      values[i] = list.get(start + i);
    }
    return new Group<>(values);
  }

  /** These values, and then the other's. */
  public Group<T> followedBy(Group<T> other) {
    Object[] both = Arrays.copyOf(values, values.length + other.values.length);
    System.arraycopy(other.values, 0, both, values.length, other.values.length);
    return new Group<>(both);
  }

  @SuppressWarnings("unchecked")
  public T get(int index) {
    return (T) values[index];
  }

  @Override
  public int size() {
    return values.length;
  }

  @Override
  public Iterator<T> iterator() {
    return Records.numbered(values.length, this::get);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Group<?> that && Arrays.equals(values, that.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }
}
