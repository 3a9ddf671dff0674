package dev.kindling.engine.serial;

import dev.kindling.engine.data.Column;
import dev.kindling.engine.data.Records;
import dev.kindling.spark.scala.Tuple2;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.RandomAccess;

/** Immutable records in columns: all of them pairs, taken apart, or all of them something else. */
final class PackedRecords<T> extends AbstractList<T> implements RandomAccess {
  /** Small arrays are cheap to grow, and need no unbroken stretch of heap. */
  private static final int CAPACITY = 1 << 14;

  private final boolean pairs;
  private final Column<Object> firsts = new Column<>();
  private final Column<Object> seconds = new Column<>();

  /** Empty, and ready for records of this one's shape. */
  PackedRecords(T first) {
    pairs = first instanceof Tuple2;
  }

  boolean hasRoomFor(T record) {
    return firsts.size() < CAPACITY && (!pairs || record instanceof Tuple2);
  }

  @Override
  public boolean add(T record) {
    if (pairs && record instanceof Tuple2<?, ?> pair) {
      seconds.add(pair._2);
      return firsts.add(pair._1);
    }
    return firsts.add(record);
  }

  @Override
  @SuppressWarnings("unchecked")
  public T get(int index) {
    return (T) (pairs ? new Tuple2<>(firsts.get(index), seconds.get(index)) : firsts.get(index));
  }

  @Override
  public int size() {
    return firsts.size();
  }

  @Override
  public Iterator<T> iterator() {
    return new Records<>() {
      private int index;

      @Override
      public boolean hasNext() {
        return index < size();
      }

      @Override
      public T next() {
        requireNext();
        return counted(get(index++));
      }
    };
  }
}
