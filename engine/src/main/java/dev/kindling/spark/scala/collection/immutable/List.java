package dev.kindling.spark.scala.collection.immutable;

/** What {@code toList} gives. */
public abstract class List<A> implements Seq<A> {}
