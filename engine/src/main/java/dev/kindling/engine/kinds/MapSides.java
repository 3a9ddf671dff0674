package dev.kindling.engine.kinds;

import dev.kindling.engine.hash.XorShiftRandom;
import dev.kindling.engine.keyed.Combiner;
import dev.kindling.engine.rdd.Partitioning;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.engine.rdd.ShuffleWriter;
import dev.kindling.engine.serial.Snapshots;
import dev.kindling.profile.event.ShuffleInput;
import dev.kindling.spark.scala.Tuple2;
import java.io.IOException;
import java.util.Iterator;

/** The ways in which a map task writes to a shuffle. */
public final class MapSides {
  private MapSides() {}

  /** Deals records out in turn, from the same pseudo-random start as on Spark. */
  public record RoundRobin<T>(int partitions) implements Shuffle.MapSide<T> {
    @Override
    public ShuffleInput.Kind kind() {
      return ShuffleInput.Kind.ROUND_ROBIN;
    }

    @Override
    @SuppressWarnings("unchecked")
    public void write(Iterator<?> records, int mapPartition, ShuffleWriter<T> writer)
        throws IOException {
      int reducer = new XorShiftRandom(mapPartition).nextInt(partitions);
      while (records.hasNext()) {
        reducer = (reducer + 1) % partitions;
        writer.add(reducer, (T) records.next());
      }
    }
  }

  /** Sends pairs to the partitions of their keys. */
  interface KeyedSide<K, V> extends Shuffle.MapSide<Tuple2<K, V>> {
    Partitioning partitioning();

    @Override
    default int partitions() {
      return partitioning().numPartitions();
    }

    @Override
    default ShuffleInput.Kind kind() {
      return partitioning().kind();
    }

    /** Sends a pair, and tells where. */
    default int send(Tuple2<K, V> pair, ShuffleWriter<Tuple2<K, V>> writer) throws IOException {
      int reducer = partitioning().getPartition(pair._1);
      writer.add(reducer, pair);
      return reducer;
    }
  }

  /** Sends every pair as it is. */
  public record ByKey<K, V>(Partitioning partitioning) implements KeyedSide<K, V> {
    @Override
    @SuppressWarnings("unchecked")
    public void write(Iterator<?> records, int mapPartition, ShuffleWriter<Tuple2<K, V>> writer)
        throws IOException {
      while (records.hasNext()) {
        var pair = (Tuple2<K, V>) records.next();
        writer.keys().add(pair._1, send(pair, writer));
      }
    }
  }

  /** Combines the values of each key first, and sends one pair for it. */
  public record Combining<K, V, C>(Partitioning partitioning, Combiner<V, C> combiner)
      implements KeyedSide<K, C> {
    @Override
    public boolean combines() {
      return true;
    }

    @Override
    @SuppressWarnings("unchecked")
    public void write(Iterator<?> records, int mapPartition, ShuffleWriter<Tuple2<K, C>> writer)
        throws Exception {
      Iterator<Tuple2<K, C>> combined =
          combiner.combine(
              (Iterator<Tuple2<K, V>>) records,
              writer.memory(),
              Snapshots.taken(),
              table -> writer.keys().addCounted(table, partitioning::getPartition));
      while (combined.hasNext()) {
        send(combined.next(), writer);
      }
    }
  }
}
