package dev.kindling.spark.scala.collection.immutable;

/** The map that rows have. */
public interface Map<K, V> extends dev.kindling.spark.scala.collection.Map<K, V> {}
