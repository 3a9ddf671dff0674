package dev.kindling.spark.scala.collection.mutable;

/** What a Java list becomes. */
public interface Buffer<A> extends dev.kindling.spark.scala.collection.Seq<A> {}
