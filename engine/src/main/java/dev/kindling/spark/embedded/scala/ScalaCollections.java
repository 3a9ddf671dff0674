package dev.kindling.spark.embedded.scala;

import dev.kindling.spark.scala.collection.Iterator;
import dev.kindling.spark.scala.collection.immutable.Seq;
import dev.kindling.spark.scala.collection.mutable.Buffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/** Makes and reads the stand-ins for Scala's sequences. */
public final class ScalaCollections {
  private ScalaCollections() {}

  /** An array column's value. */
  public static <A> Seq<A> arrayOf(List<A> elements) {
    return new ScalaSeq<>("ArraySeq", elements);
  }

  public static <A> Buffer<A> bufferOf(List<A> elements) {
    return new ScalaSeq<>("Buffer", elements);
  }

  public static <A> dev.kindling.spark.scala.collection.immutable.List<A> listOf(
      Iterator<A> elements) {
    return new ScalaSeq<>("List", elementsOf(elements));
  }

  public static <A> Iterator<A> iteratorOf(java.util.Iterator<A> elements) {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return elements.hasNext();
      }

      @Override
      public A next() {
        return elements.next();
      }
    };
  }

  /** The list cannot be changed. */
  public static <A> List<A> elementsOf(Iterator<A> elements) {
    List<A> all = new ArrayList<>();
    while (elements.hasNext()) {
      all.add(elements.next());
    }
    return Collections.unmodifiableList(all);
  }

  /** The same arguments, for a method that takes them as Java does. */
  public static <A> A[] toArray(Seq<A> arguments, IntFunction<A[]> newArray) {
    return elementsOf(arguments.iterator()).toArray(newArray);
  }
}
