package dev.kindling.engine.keyed;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.disk.ScratchFile;
import dev.kindling.engine.serial.Block;
import dev.kindling.engine.serial.BlockFile;
import dev.kindling.engine.storage.TaskMemory;
import dev.kindling.spark.scala.Tuple2;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Sorted runs of pairs on disk, and their merge. A value is read only when its key's turn has come,
 * so a merge holds one value however many runs there are. Equal keys keep the order of their runs.
 */
final class SortedRuns<K, V> {
  /** Each run that is being merged takes a buffer. */
  private static final int MAX_MERGED = 128;

  private final TaskMemory memory;
  private final Comparator<K> order;
  private List<Run> runs = new ArrayList<>();

  /** Keys and values in turns. */
  private record Run(ScratchFile file, Block<Object> block) {}

  SortedRuns(TaskMemory memory, Comparator<K> order) {
    this.memory = memory;
    this.order = order;
  }

  boolean isEmpty() {
    return runs.isEmpty();
  }

  void add(Iterator<Tuple2<K, V>> sorted) throws IOException {
    ScratchFile file = memory.newFile();
    try (BlockFile out = BlockFile.of(file)) {
      Block<Object> block =
          out.append(
              Records.flatMap(
                  sorted, pair -> Records.numbered(2, half -> half == 0 ? pair._1 : pair._2)));
      memory.spilled(file, block.volume().bytes());
      runs.add(new Run(file, block));
    }
  }

  Merged merged() throws IOException {
    while (runs.size() > MAX_MERGED) {
      List<Run> many = runs;
      runs = new ArrayList<>();
      for (int start = 0; start < many.size(); start += MAX_MERGED) {
        add(new Merged(many.subList(start, Math.min(many.size(), start + MAX_MERGED))));
      }
    }
    return new Merged(runs);
  }

  /** The pairs of several runs, in order. Each run's file goes when it has been read. */
  final class Merged extends Records<Tuple2<K, V>> {
    private final PriorityQueue<Cursor> cursors = new PriorityQueue<>(this::compare);

    private Merged(List<Run> sources) {
      for (int place = 0; place < sources.size(); place++) {
        advance(new Cursor(sources.get(place), place));
      }
    }

    boolean nextKeyIs(K key) {
      return hasNext() && order.compare(cursors.element().key(), key) == 0;
    }

    @Override
    public boolean hasNext() {
      return !cursors.isEmpty();
    }

    @Override
    @SuppressWarnings("unchecked")
    public Tuple2<K, V> next() {
      memory.checkAlive();
      Cursor least = cursors.remove();
      var pair = new Tuple2<>(least.key(), (V) least.halves.next());
      advance(least);
      return counted(pair);
    }

    private void advance(Cursor cursor) {
      if (cursor.halves.hasNext()) {
        cursor.key = cursor.halves.next();
        cursors.add(cursor);
      } else {
        memory.delete(cursor.file);
      }
    }

    private int compare(Cursor one, Cursor other) {
      int byKey = order.compare(one.key(), other.key());
      return byKey != 0 ? byKey : Integer.compare(one.place, other.place);
    }
  }

  private final class Cursor {
    final ScratchFile file;
    final Iterator<Object> halves;
    final int place;
    @Nullable Object key;

    Cursor(Run run, int place) {
      file = run.file();
      halves = run.block().records();
      this.place = place;
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // It is null only where the user's key is.
    K key() {
      return (K) key;
    }
  }
}
