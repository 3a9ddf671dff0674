package dev.kindling.spark.scala.jdk.javaapi;

import dev.kindling.spark.embedded.scala.ScalaCollections;
import dev.kindling.spark.embedded.scala.ScalaMap;
import dev.kindling.spark.scala.collection.Iterable;
import dev.kindling.spark.scala.collection.Iterator;
import dev.kindling.spark.scala.collection.Map;
import dev.kindling.spark.scala.collection.Seq;
import dev.kindling.spark.scala.collection.mutable.Buffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;

/** Turns Scala's collections into Java's and back. */
public final class CollectionConverters {
  private CollectionConverters() {}

  public static <A> List<A> asJava(Seq<A> elements) {
    return ScalaCollections.elementsOf(elements.iterator());
  }

  public static <A> java.lang.Iterable<A> asJava(Iterable<A> elements) {
    return asJavaCollection(elements);
  }

  public static <A> java.util.Iterator<A> asJava(Iterator<A> elements) {
    return ScalaCollections.elementsOf(elements).iterator();
  }

  public static <K, V> java.util.Map<K, V> asJava(Map<K, V> map) {
    java.util.Map<K, V> entries = new LinkedHashMap<>();
    asJavaCollection(map).forEach(entry -> entries.put(entry._1, entry._2));
    return Collections.unmodifiableMap(entries);
  }

  public static <A> Collection<A> asJavaCollection(Iterable<A> elements) {
    return ScalaCollections.elementsOf(elements.iterator());
  }

  public static <A> Buffer<A> asScala(List<A> elements) {
    return ScalaCollections.bufferOf(elements);
  }

  public static <A> Iterable<A> asScala(Collection<A> elements) {
    return asScala(new ArrayList<>(elements));
  }

  public static <A> Iterator<A> asScala(java.util.Iterator<A> elements) {
    return ScalaCollections.iteratorOf(elements);
  }

  public static <K, V> dev.kindling.spark.scala.collection.mutable.Map<K, V> asScala(
      java.util.Map<K, V> map) {
    return new ScalaMap<>(map);
  }
}
