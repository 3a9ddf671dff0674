package dev.kindling.spark.embedded.scala;

import static java.util.stream.Collectors.joining;

import dev.kindling.spark.scala.Option;
import dev.kindling.spark.scala.Tuple2;
import dev.kindling.spark.scala.collection.Iterable;
import dev.kindling.spark.scala.collection.Iterator;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A Java map as any of Scala's. */
public record ScalaMap<K, V extends @Nullable Object>(Map<K, V> entries)
    implements dev.kindling.spark.scala.collection.immutable.Map<K, V>,
        dev.kindling.spark.scala.collection.mutable.Map<K, V>,
        Serializable {
  @Override
  public Option<V> get(K key) {
    return entries.containsKey(key) ? Option.of(entries.get(key)) : Option.empty();
  }

  @Override
  public Iterable<K> keys() {
    return new ScalaSeq<>("Set", new ArrayList<>(entries.keySet()));
  }

  @Override
  public Iterable<V> values() {
    return new ScalaSeq<>("Iterable", new ArrayList<>(entries.values()));
  }

  @Override
  public Iterator<Tuple2<K, V>> iterator() {
    return ScalaCollections.iteratorOf(
        entries.entrySet().stream()
            .map(entry -> new Tuple2<>(entry.getKey(), entry.getValue()))
            .iterator());
  }

  @Override
  public int size() {
    return entries.size();
  }

  @Override
  public String toString() {
    return entries.entrySet().stream()
        .map(entry -> entry.getKey() + " -> " + entry.getValue())
        .collect(joining(", ", "Map(", ")"));
  }
}
