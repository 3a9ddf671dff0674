package dev.kindling.spark.scala.collection;

import dev.kindling.spark.embedded.scala.ScalaCollections;
import dev.kindling.spark.scala.Tuples;
import org.jspecify.annotations.Nullable;

/** Elements in order: an array column, as a row or a user's function has it. */
public interface Seq<A> extends Iterable<A> {
  A apply(int index);

  default int length() {
    return size();
  }

  default A last() {
    return apply(size() - 1);
  }

  default boolean contains(@Nullable Object element) {
    return ScalaCollections.elementsOf(iterator()).stream()
        .anyMatch(each -> Tuples.same(each, element));
  }
}
