package dev.kindling.engine.keyed;

import dev.kindling.engine.data.Group;
import dev.kindling.engine.serial.Snapshots;
import dev.kindling.engine.storage.TaskMemory;
import dev.kindling.spark.scala.Tuple2;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * Gathers all values of each key. Keys can spill, but one key's values must fit in the executor.
 */
public final class Grouper<K> {

  private final int sides;
  private final SpillingTables<K, List<Group<Object>>> tables;
  private GroupTable<K> table;

  public Grouper(int sides, TaskMemory memory) {
    this.sides = sides;
    tables = new SpillingTables<>(memory, this::merge);
    table = new GroupTable<>(sides);
  }

  /** Takes in the pairs of one side. */
  public Grouper<K> addAll(int side, Iterator<? extends Tuple2<K, ?>> pairs) throws IOException {
    var batch = new PairBatch<K, Object>(pairs, Snapshots.needless());
    while (batch.advance()) {
      table.addAll(side, batch);
      if (!tables.fits(table)) {
        tables.spill(table);
        table = new GroupTable<>(sides);
      }
    }
    return this;
  }

  /** Each key with a group for each side, in the order in which the keys came. */
  public Iterator<Tuple2<K, List<Group<Object>>>> groups() throws IOException {
    GroupTable<K> last = table;
    table = new GroupTable<>(sides);
    return tables.finish(last);
  }

  private List<Group<Object>> merge(List<Group<Object>> earlier, List<Group<Object>> later) {
    List<Group<Object>> merged = new ArrayList<>(sides);
    for (int side = 0; side < sides; side++) {
      merged.add(earlier.get(side).followedBy(later.get(side)));
    }
    return merged;
  }
}
