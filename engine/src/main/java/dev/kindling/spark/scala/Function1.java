package dev.kindling.spark.scala;

/** A function of one argument, which Java writes as a lambda. */
@FunctionalInterface
public interface Function1<T1, R> {
  R apply(T1 first);
}
