package dev.kindling.engine.keyed;

import dev.kindling.engine.data.Column;
import dev.kindling.engine.data.Records;
import dev.kindling.engine.serial.Gauge;
import dev.kindling.engine.storage.TaskMemory;
import dev.kindling.spark.scala.Tuple2;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;

/** Sorts pairs by key. Pairs with equal keys keep their order. */
public record PairSort<K>(Comparator<K> order, boolean ascending) implements Serializable {
  /** A pair's share of the arrays that sorting needs. */
  private static final int BYTES_PER_PAIR = 24;

  private record Placed<K>(K key, int place) {}

  public <V> Iterator<Tuple2<K, V>> sort(Iterator<Tuple2<K, V>> pairs, TaskMemory memory)
      throws IOException {
    var runs = new SortedRuns<K, V>(memory, directed());
    TaskMemory.Claim claim = memory.claim();
    while (true) {
      var keys = new Column<K>();
      var values = new Column<V>();
      var gauge = new Gauge();
      boolean fits = true;
      while (fits && pairs.hasNext()) {
        Tuple2<K, V> pair = pairs.next();
        keys.add(pair._1);
        values.add(pair._2);
        gauge.add(pair);
        fits = claim.covers(gauge.bytes() + (long) keys.size() * BYTES_PER_PAIR);
      }
      int[] places = placesInOrder(keys);
      keys.reorder(places);
      values.reorder(places);
      Iterator<Tuple2<K, V>> sorted =
          Records.numbered(
              places.length,
              rank -> {
                keys.readAhead(rank);
                values.readAhead(rank);
                return new Tuple2<>(keys.get(rank), values.get(rank));
              },
              claim::release);
      if (fits && runs.isEmpty()) {
        return sorted;
      }
      runs.add(sorted);
      if (fits) {
        return runs.merged();
      }
    }
  }

  private Comparator<K> directed() {
    return ascending ? order : Collections.reverseOrder(order);
  }

  /** Sorts by each key's rank, which follows no pointer, and compares only keys of equal rank. */
  private int[] placesInOrder(Column<K> keys) {
    KeyRanks ranks = KeyRanks.of(keys, order);
    long[] values = ranks.values();
    for (int place = 0; !ascending && place < values.length; place++) {
      values[place] = ~values[place];
    }
    int[] places = RadixSort.sort(values);
    int start = 0;
    for (int end = 1; !ranks.decisive() && end <= places.length; end++) {
      if (end == places.length || values[end] != values[start]) {
        if (end - start > 1) {
          settleTie(keys, places, start, end);
        }
        start = end;
      }
    }
    return places;
  }

  private void settleTie(Column<K> keys, int[] places, int start, int end) {
    List<Placed<K>> tied = new ArrayList<>(end - start);
    for (int rank = start; rank < end; rank++) {
      tied.add(new Placed<>(keys.get(places[rank]), places[rank]));
    }
    Comparator<K> directed = directed();
    tied.sort((one, other) -> directed.compare(one.key(), other.key()));
    for (int rank = start; rank < end; rank++) {
      places[rank] = tied.get(rank - start).place();
    }
  }
}
