package dev.kindling.engine.data;

import java.util.Comparator;

/** The order of values that are {@link Comparable}, for an API that does not ask them to be. */
public enum NaturalOrder implements Comparator<Object> {
  INSTANCE;

  @SuppressWarnings("unchecked")
  public static <T> Comparator<T> get() {
    return (Comparator<T>) INSTANCE;
  }

  @Override
  @SuppressWarnings("unchecked")
  public int compare(Object left, Object right) {
    return ((Comparable<Object>) left).compareTo(right);
  }
}
