package dev.kindling.engine.sql.exchange;

import dev.kindling.engine.data.Bulk;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.storage.ShuffleRange;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** One exchange's shuffle, and the ways to read it. */
public record BatchShuffle(Shuffle<Bulk> shuffle) {
  public int mappers() {
    return shuffle.parent().partitionCount();
  }

  public int reducers() {
    return shuffle.partitions();
  }

  /** Runs whichever map tasks have no output, and tells the bytes for each reducer. */
  public long[] write(Call action) {
    long[] sizes = shuffle.outputs().bytesByReducer(mappers(), reducers());
    while (sizes == null) {
      action.driver().write(action, shuffle);
      sizes = shuffle.outputs().bytesByReducer(mappers(), reducers());
    }
    return sizes;
  }

  public long[] bytesByMapper(int reducer) {
    return shuffle.outputs().bytesByMapper(reducer, mappers());
  }

  /** All that was written for the reducers from one up to another. */
  public ShuffleRange range(int firstReducer, int endReducer) {
    return new ShuffleRange(firstReducer, endReducer, 0, mappers());
  }

  public Iterator<Batch> read(ShuffleRange range, TaskScope task) {
    return new SliceReader(task.fetch(shuffle, range));
  }

  public long rows() {
    return shuffle.outputs().volume().records();
  }

  public List<ShuffleRange> eachReducer() {
    return IntStream.range(0, reducers()).mapToObj(reducer -> range(reducer, reducer + 1)).toList();
  }

  /** About so many ranges, each of whole map tasks or of a part of one. */
  public List<ShuffleRange> byMapper(int count) {
    int groups = Math.max(1, Math.min(count, mappers()));
    int parts = Math.clamp(count / groups, 1, reducers());
    List<ShuffleRange> ranges = new ArrayList<>();
    for (long group = 0; group < groups; group++) {
      for (long part = 0; part < parts; part++) {
        ranges.add(
            new ShuffleRange(
                (int) (part * reducers() / parts),
                (int) ((part + 1) * reducers() / parts),
                (int) (group * mappers() / groups),
                (int) ((group + 1) * mappers() / groups)));
      }
    }
    return ranges;
  }

  /** The same rows, of so many columns, in one partition and in order. */
  public static Rdd<Batch> intoOne(Call call, Rdd<Batch> rows, int width) {
    if (rows.partitionCount() == 1) {
      return rows;
    }
    var all = new BatchShuffle(new Shuffle<>(rows, new Scatter(Routing.inTurn(1), width, 0)));
    return new BatchRdd(
        call, 1, List.of(all.shuffle), List.of(), (_, task) -> all.read(all.range(0, 1), task));
  }
}
