package dev.kindling.spark.scala;

import dev.kindling.engine.hash.Murmur3;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Five values. It hashes, compares and prints as Scala's does. */
@SuppressWarnings({"checkstyle:MemberName", "checkstyle:MethodName"})
public final class Tuple5<T1, T2, T3, T4, T5> implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int SEED = Tuples.seed("Tuple5");

  public final T1 _1;
  public final T2 _2;
  public final T3 _3;
  public final T4 _4;
  public final T5 _5;

  public Tuple5(T1 first, T2 second, T3 third, T4 fourth, T5 fifth) {
    _1 = first;
    _2 = second;
    _3 = third;
    _4 = fourth;
    _5 = fifth;
  }

  public static <T1, T2, T3, T4, T5> Tuple5<T1, T2, T3, T4, T5> apply(
      T1 first, T2 second, T3 third, T4 fourth, T5 fifth) {
    return new Tuple5<>(first, second, third, fourth, fifth);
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

  public T4 _4() {
    return _4;
  }

  public T5 _5() {
    return _5;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tuple5<?, ?, ?, ?, ?> that
        && Tuples.same(_1, that._1)
        && Tuples.same(_2, that._2)
        && Tuples.same(_3, that._3)
        && Tuples.same(_4, that._4)
        && Tuples.same(_5, that._5);
  }

  @Override
  public int hashCode() {
    int hash = Tuples.mix(SEED, _1);
    hash = Tuples.mix(hash, _2);
    hash = Tuples.mix(hash, _3);
    hash = Tuples.mix(hash, _4);
    hash = Tuples.mix(hash, _5);
    return Murmur3.finish(hash, 5);
  }

  @Override
  public String toString() {
    return "(" + _1 + "," + _2 + "," + _3 + "," + _4 + "," + _5 + ")";
  }
}
