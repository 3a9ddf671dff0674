package dev.kindling.spark.scala;

/** A function of three arguments, which Java writes as a lambda. */
@FunctionalInterface
public interface Function3<T1, T2, T3, R> {
  R apply(T1 first, T2 second, T3 third);
}
