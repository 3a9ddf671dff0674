package dev.kindling.spark.embedded.scala;

import dev.kindling.spark.scala.Tuples;
import dev.kindling.spark.scala.collection.Iterator;
import dev.kindling.spark.scala.collection.mutable.Buffer;
import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A Java list as any of Scala's sequences, which differ only in the name that they print. */
final class ScalaSeq<A extends @Nullable Object>
    extends dev.kindling.spark.scala.collection.immutable.List<A>
    implements Buffer<A>, Serializable {
  private static final long serialVersionUID = 1;

  private final String kind;

  @SuppressWarnings("serial")
  private final List<A> elements;

  ScalaSeq(String kind, List<A> elements) {
    this.kind = kind;
    this.elements = elements;
  }

  @Override
  public Iterator<A> iterator() {
    return ScalaCollections.iteratorOf(elements.iterator());
  }

  @Override
  public int size() {
    return elements.size();
  }

  @Override
  public A apply(int index) {
    return elements.get(index);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ScalaSeq<?> that
        && size() == that.size()
        && IntStream.range(0, size())
            .allMatch(index -> Tuples.same(apply(index), that.apply(index)));
  }

  @Override
  public int hashCode() {
    return Tuples.hashInOrder(elements);
  }

  @Override
  public String toString() {
    return kind + "(" + mkString(", ") + ")";
  }
}
