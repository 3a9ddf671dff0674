package dev.kindling.engine.trace;

import dev.kindling.engine.rdd.Rdd;
import dev.kindling.profile.trail.Trail;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** A few records that an action took from small data. It knows its RDD, so they can be followed. */
public final class Collected<T> extends AbstractList<T> implements RandomAccess, Serializable {
  private static final long serialVersionUID = 1;
  private static final int MAX_SIZE = 200;

  private final transient List<T> records;
  private final transient Rdd<T> rdd;

  private Collected(List<T> records, Rdd<T> rdd) {
    this.records = records;
    this.rdd = rdd;
  }

  /** The records, read-only as they are. A large lineage is never kept alive by its results. */
  public static <T> List<T> from(Rdd<T> rdd, List<T> records) {
    boolean small =
        !records.isEmpty() && records.size() <= MAX_SIZE && Smallness.objection(rdd).isEmpty();
    return small ? new Collected<>(records, rdd) : records;
  }

  /** Where the record in this place came from. */
  public Trail follow(int place) {
    return new Tracer(rdd).followIn(records, place);
  }

  @Override
  public T get(int place) {
    return records.get(place);
  }

  @Override
  public int size() {
    return records.size();
  }

  /** Only the records travel. */
  private Object writeReplace() {
    return records;
  }
}
