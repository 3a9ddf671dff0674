package dev.kindling.engine.kinds;

import dev.kindling.engine.data.CombiningMap;
import dev.kindling.spark.api.java.function.Function;
import dev.kindling.spark.api.java.function.Function2;
import dev.kindling.spark.scala.Tuple2;
import java.io.Serializable;
import java.util.Iterator;

/**
 * How the values of a key become one.
 *
 * @param create starts from a key's first value in a partition
 * @param add takes in one more value
 * @param merge joins what two partitions made
 */
public record Combiner<V, C>(
    Function<V, C> create, Function2<C, V, C> add, Function2<C, C, C> merge)
    implements Serializable {
  public static <V> Combiner<V, V> reducing(Function2<V, V, V> reduce) {
    return new Combiner<>(value -> value, reduce, reduce);
  }

  public <K> CombiningMap<K, C> combineValues(Iterator<Tuple2<K, V>> pairs) throws Exception {
    return new CombiningMap<K, C>().addAll(pairs, create, add);
  }

  public <K> CombiningMap<K, C> mergeCombined(Iterator<Tuple2<K, C>> pairs) throws Exception {
    return new CombiningMap<K, C>().addAll(pairs, combined -> combined, merge);
  }
}
