package dev.kindling.spark.scala.collection.immutable;

/** The sequence that Spark's methods take for any number of arguments. */
public interface Seq<A> extends dev.kindling.spark.scala.collection.Seq<A> {}
