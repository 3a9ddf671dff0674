package dev.kindling.engine.data;

import static java.util.Objects.requireNonNull;

import dev.kindling.spark.api.java.function.FlatMapFunction;
import dev.kindling.spark.api.java.function.Function;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A step of a pipeline: an iterator that can count what it gives without being wrapped. */
public abstract class Records<T> implements Iterator<T> {
  private @Nullable Meter meter;

  /** The same records, counted by the meter from here on. */
  public static <T> Iterator<T> metered(Iterator<T> source, Meter meter) {
    Records<T> records =
        source instanceof Records<T> own && own.meter == null ? own : new Passed<>(source);
    records.meter = meter;
    return records;
  }

  /** The same for records that are {@link Bulk}. */
  public static <T> Iterator<T> meteredInBulk(Iterator<T> source, Meter meter) {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return source.hasNext();
      }

      @Override
      public T next() {
        T record = source.next();
        meter.add(Bulk.weightOf(record));
        return record;
      }
    };
  }

  public static <T, R> Iterator<R> map(Iterator<T> source, Function<T, R> function) {
    return new Mapped<>(source, function);
  }

  public static <T> Iterator<T> filter(Iterator<T> source, Function<T, Boolean> test) {
    return new Filtered<>(source, test);
  }

  public static <T, R> Iterator<R> flatMap(Iterator<T> source, FlatMapFunction<T, R> function) {
    return new Flattened<>(source, function);
  }

  /** The records that a function gives for 0, 1 and so on, below the count. */
  public static <T> Iterator<T> numbered(int count, IntFunction<T> recordAt) {
    return numbered(count, recordAt, () -> {});
  }

  /** The same, with a step that runs as the last record is given. */
  public static <T> Iterator<T> numbered(int count, IntFunction<T> recordAt, Runnable atEnd) {
    return new Numbered<>(count, recordAt, atEnd);
  }

  /** The next records, up to a limit. */
  public static <T> List<T> take(Iterator<T> source, int limit) {
    List<T> taken = new ArrayList<>();
    while (taken.size() < limit && source.hasNext()) {
      taken.add(source.next());
    }
    return taken;
  }

  public static <T> List<T> toList(Iterator<T> source) {
    return take(source, Integer.MAX_VALUE);
  }

  /** Every record that {@link #next} returns goes through here. */
  protected final T counted(T record) {
    if (meter != null) {
      meter.tick();
    }
    return record;
  }

  protected final void requireNext() {
    if (!hasNext()) {
      throw new NoSuchElementException("The partition has no more records");
    }
  }

  private static final class Passed<T> extends Records<T> {
    private final Iterator<T> source;

    Passed(Iterator<T> source) {
      this.source = source;
    }

    @Override
    public boolean hasNext() {
      return source.hasNext();
    }

    @Override
    public T next() {
      return counted(source.next());
    }
  }

  private static final class Numbered<T> extends Records<T> {
    private final int count;
    private final Runnable atEnd;
    private @Nullable IntFunction<T> recordAt;
    private int index;

    Numbered(int count, IntFunction<T> recordAt, Runnable atEnd) {
      this.count = count;
      this.recordAt = recordAt;
      this.atEnd = atEnd;
    }

    @Override
    public boolean hasNext() {
      return index < count;
    }

    @Override
    public T next() {
      requireNext();
      T record = requireNonNull(recordAt).apply(index++);
      if (index == count) {
        // What held the records may be large, and a later operator may keep this iterator.
        recordAt = null;
        atEnd.run();
      }
      return counted(record);
    }
  }

  private static final class Mapped<T, R> extends Records<R> {
    private final Iterator<T> source;
    private final Function<T, R> function;

    Mapped(Iterator<T> source, Function<T, R> function) {
      this.source = source;
      this.function = function;
    }

    @Override
    public boolean hasNext() {
      return source.hasNext();
    }

    @Override
    public R next() {
      try {
        return counted(function.call(source.next()));
      } catch (Exception e) {
        throw Unchecked.rethrow(e);
      }
    }
  }

  private static final class Filtered<T> extends Records<T> {
    private final Iterator<T> source;
    private final Function<T, Boolean> test;
    private @Nullable T head;
    private boolean hasHead;

    Filtered(Iterator<T> source, Function<T, Boolean> test) {
      this.source = source;
      this.test = test;
    }

    @Override
    public boolean hasNext() {
      try {
        while (!hasHead && source.hasNext()) {
          head = source.next();
          hasHead = test.call(head);
        }
        return hasHead;
      } catch (Exception e) {
        throw Unchecked.rethrow(e);
      }
    }

    @Override
    @SuppressWarnings("NullAway") // The head is null only where the record is.
    public T next() {
      requireNext();
      hasHead = false;
      return counted(head);
    }
  }

  private static final class Flattened<T, R> extends Records<R> {
    private final Iterator<T> source;
    private final FlatMapFunction<T, R> function;
    private Iterator<R> current = Collections.emptyIterator();
    private boolean ready;

    Flattened(Iterator<T> source, FlatMapFunction<T, R> function) {
      this.source = source;
      this.function = function;
    }

    @Override
    public boolean hasNext() {
      try {
        ready = ready || current.hasNext();
        while (!ready && source.hasNext()) {
          current = function.call(source.next());
          ready = current.hasNext();
        }
        return ready;
      } catch (Exception e) {
        throw Unchecked.rethrow(e);
      }
    }

    @Override
    public R next() {
      requireNext();
      ready = false;
      return counted(current.next());
    }
  }
}
