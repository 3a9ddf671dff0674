package dev.kindling.spark.scala.collection;

import dev.kindling.spark.embedded.scala.ScalaCollections;

/** Scala's iterator, which a Java loop reads with {@code while}. */
public interface Iterator<A> {
  boolean hasNext();

  A next();

  default dev.kindling.spark.scala.collection.immutable.Seq<A> toSeq() {
    return toList();
  }

  default dev.kindling.spark.scala.collection.immutable.List<A> toList() {
    return ScalaCollections.listOf(this);
  }
}
