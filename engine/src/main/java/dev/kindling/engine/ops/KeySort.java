package dev.kindling.engine.ops;

import dev.kindling.engine.data.Records;
import dev.kindling.spark.scala.Tuple2;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;

/** Sorts one partition's pairs by key. Pairs with equal keys keep their order. */
final class KeySort {
  private KeySort() {}

  static <K, V> Iterator<Tuple2<K, V>> sort(
      List<Tuple2<K, V>> pairs, Comparator<K> order, boolean ascending) {
    if (order instanceof NaturalOrder
        && pairs.stream().allMatch(pair -> pair._1 instanceof Integer)) {
      return sortIntegers(pairs, ascending);
    }
    pairs.sort((a, b) -> ascending ? order.compare(a._1, b._1) : order.compare(b._1, a._1));
    return pairs.iterator();
  }

  /** A key and its pair's place fit in one long, so no comparison has to follow a pointer. */
  private static <K, V> Iterator<Tuple2<K, V>> sortIntegers(
      List<Tuple2<K, V>> pairs, boolean ascending) {
    long[] ranked = new long[pairs.size()];
    for (int place = 0; place < ranked.length; place++) {
      int key = (Integer) pairs.get(place)._1;
      ranked[place] = (long) (ascending ? key : ~key) << Integer.SIZE | place;
    }
    Arrays.sort(ranked);
    return Records.numbered(ranked.length, rank -> pairs.get((int) ranked[rank]));
  }
}
