package dev.kindling.spark.scala;

import dev.kindling.engine.hash.Murmur3;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Three values. It hashes, compares and prints as Scala's does. */
@SuppressWarnings({"checkstyle:MemberName", "checkstyle:MethodName"})
public final class Tuple3<T1, T2, T3> implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int SEED = Tuples.seed("Tuple3");

  public final T1 _1;
  public final T2 _2;
  public final T3 _3;

  public Tuple3(T1 first, T2 second, T3 third) {
    _1 = first;
    _2 = second;
    _3 = third;
  }

  public static <T1, T2, T3> Tuple3<T1, T2, T3> apply(T1 first, T2 second, T3 third) {
    return new Tuple3<>(first, second, third);
  }

  public T1 _1() {
    return _1;
  }

  public T2 _2() {
    return _2;
  }

  public T3 _3() {
    return _3;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tuple3<?, ?, ?> that
        && Tuples.same(_1, that._1)
        && Tuples.same(_2, that._2)
        && Tuples.same(_3, that._3);
  }

  @Override
  public int hashCode() {
    int hash = Tuples.mix(SEED, _1);
    hash = Tuples.mix(hash, _2);
    hash = Tuples.mix(hash, _3);
    return Murmur3.finish(hash, 3);
  }

  @Override
  public String toString() {
    return "(" + _1 + "," + _2 + "," + _3 + ")";
  }
}
