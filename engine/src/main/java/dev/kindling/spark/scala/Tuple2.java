package dev.kindling.spark.scala;

import dev.kindling.engine.hash.Murmur3;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Two values: most often a key and its value. It hashes, compares and prints as Scala's does. */
@SuppressWarnings({"checkstyle:MemberName", "checkstyle:MethodName"})
public final class Tuple2<T1, T2> implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int SEED = Tuples.seed("Tuple2");

  public final T1 _1;
  public final T2 _2;

  public Tuple2(T1 first, T2 second) {
    _1 = first;
    _2 = second;
  }

  public static <T1, T2> Tuple2<T1, T2> apply(T1 first, T2 second) {
    return new Tuple2<>(first, second);
  }

  public T1 _1() {
    return _1;
  }

  public T2 _2() {
    return _2;
  }

  public Tuple2<T2, T1> swap() {
    return new Tuple2<>(_2, _1);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tuple2<?, ?> that
        && Tuples.same(_1, that._1)
        && Tuples.same(_2, that._2);
  }

  @Override
  public int hashCode() {
    int hash = Tuples.mix(SEED, _1);
    hash = Tuples.mix(hash, _2);
    return Murmur3.finish(hash, 2);
  }

  @Override
  public String toString() {
    return "(" + _1 + "," + _2 + ")";
  }
}
