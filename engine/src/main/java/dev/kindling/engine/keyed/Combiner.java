package dev.kindling.engine.keyed;

import dev.kindling.engine.serial.Snapshots;
import dev.kindling.engine.storage.TaskMemory;
import dev.kindling.spark.api.java.function.Function;
import dev.kindling.spark.api.java.function.Function2;
import dev.kindling.spark.scala.Tuple2;
import java.io.Serializable;
import java.util.Iterator;
import java.util.function.Consumer;

/**
 * How the values of a key become one.
 *
 * @param create starts from a key's first value in a partition
 * @param add takes in one more value
 * @param merge joins what two partitions made, or two spills
 */
public record Combiner<V, C>(
    Function<V, C> create, Function2<C, V, C> add, Function2<C, C, C> merge)
    implements Serializable {
  public static <V> Combiner<V, V> reducing(Function2<V, V, V> reduce) {
    return new Combiner<>(value -> value, reduce, reduce);
  }

  /** The combiner of what this one has made. */
  public Combiner<C, C> merging() {
    return reducing(merge);
  }

  /** One pair for each key, in the order in which the keys came. */
  public <K> Iterator<Tuple2<K, C>> combine(Iterator<Tuple2<K, V>> pairs, TaskMemory memory)
      throws Exception {
    return combine(pairs, memory, Snapshots.needless(), _ -> {});
  }

  /** The same, from snapshots of the pairs. The watcher sees each table once it is complete. */
  public <K> Iterator<Tuple2<K, C>> combine(
      Iterator<Tuple2<K, V>> pairs,
      TaskMemory memory,
      Snapshots snapshots,
      Consumer<CombiningTable<K, C>> watcher)
      throws Exception {

    var tables = new SpillingTables<K, C>(memory, merge);
    var table = new CombiningTable<K, C>();
    var batch = new PairBatch<K, V>(pairs, snapshots);
    while (batch.advance()) {
      table.addAll(batch, create, add);
      if (!tables.fits(table)) {
        watcher.accept(table);
        tables.spill(table);
        table = new CombiningTable<>();
      }
    }
    watcher.accept(table);
    return tables.finish(table);
  }
}
