package dev.kindling.spark.scala.collection;

import static java.util.stream.Collectors.joining;

import dev.kindling.spark.embedded.scala.ScalaCollections;

/** What Java programs ask of any Scala collection. {@link JavaConverters} gives them the rest. */
@SuppressWarnings("AvoidCommonTypeNames") // It must have Scala's name.
public interface Iterable<A> {
  Iterator<A> iterator();

  int size();

  default boolean isEmpty() {
    return size() == 0;
  }

  default boolean nonEmpty() {
    return !isEmpty();
  }

  default A head() {
    return iterator().next();
  }

  default String mkString(String separator) {
    return ScalaCollections.elementsOf(iterator()).stream()
        .map(String::valueOf)
        .collect(joining(separator));
  }

  default dev.kindling.spark.scala.collection.immutable.Seq<A> toSeq() {
    return toList();
  }

  default dev.kindling.spark.scala.collection.immutable.List<A> toList() {
    return iterator().toList();
  }
}
