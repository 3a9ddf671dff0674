package dev.kindling.spark.scala.collection;

import static dev.kindling.spark.scala.jdk.javaapi.CollectionConverters.asJava;
import static dev.kindling.spark.scala.jdk.javaapi.CollectionConverters.asScala;

import dev.kindling.spark.scala.collection.mutable.Buffer;
import dev.kindling.spark.scala.jdk.javaapi.CollectionConverters;
import java.util.Collection;
import java.util.List;

/** The older names of what {@link CollectionConverters} does. */
public final class JavaConverters {
  private JavaConverters() {}

  /** A Java collection, which waits to be asked for as Scala's. */
  public static final class AsScala<A> {
    private final A converted;

    private AsScala(A converted) {
      this.converted = converted;
    }

    public A asScala() {
      return converted;
    }
  }

  /** A Scala collection, which waits to be asked for as Java's. */
  public static final class AsJava<A> {
    private final A converted;

    private AsJava(A converted) {
      this.converted = converted;
    }

    public A asJava() {
      return converted;
    }
  }

  public static <A> List<A> seqAsJavaList(Seq<A> elements) {
    return asJava(elements);
  }

  public static <A> Collection<A> asJavaCollection(Iterable<A> elements) {
    return CollectionConverters.asJavaCollection(elements);
  }

  public static <A> java.lang.Iterable<A> asJavaIterable(Iterable<A> elements) {
    return asJava(elements);
  }

  public static <K, V> java.util.Map<K, V> mapAsJavaMap(Map<K, V> map) {
    return asJava(map);
  }

  public static <A> Buffer<A> asScalaBuffer(List<A> elements) {
    return asScala(elements);
  }

  public static <A> Iterator<A> asScalaIterator(java.util.Iterator<A> elements) {
    return asScala(elements);
  }

  public static <A> Iterable<A> collectionAsScalaIterable(Collection<A> elements) {
    return asScala(elements);
  }

  public static <K, V> dev.kindling.spark.scala.collection.mutable.Map<K, V> mapAsScalaMap(
      java.util.Map<K, V> map) {
    return asScala(map);
  }

  public static <A> AsJava<List<A>> seqAsJavaListConverter(Seq<A> elements) {
    return new AsJava<>(asJava(elements));
  }

  public static <K, V> AsJava<java.util.Map<K, V>> mapAsJavaMapConverter(Map<K, V> map) {
    return new AsJava<>(asJava(map));
  }

  public static <A> AsScala<Buffer<A>> asScalaBufferConverter(List<A> elements) {
    return new AsScala<>(asScala(elements));
  }

  public static <A> AsScala<Iterator<A>> asScalaIteratorConverter(java.util.Iterator<A> elements) {
    return new AsScala<>(asScala(elements));
  }

  public static <A> AsScala<Iterable<A>> collectionAsScalaIterableConverter(
      Collection<A> elements) {
    return new AsScala<>(asScala(elements));
  }
}
