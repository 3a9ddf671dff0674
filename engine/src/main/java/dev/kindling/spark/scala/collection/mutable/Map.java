package dev.kindling.spark.scala.collection.mutable;

/** What a Java map becomes. */
public interface Map<K, V> extends dev.kindling.spark.scala.collection.Map<K, V> {}
