package dev.kindling.spark.scala;

/** A function of two arguments, which Java writes as a lambda. */
@FunctionalInterface
public interface Function2<T1, T2, R> {
  R apply(T1 first, T2 second);
}
