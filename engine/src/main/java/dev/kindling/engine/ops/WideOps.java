package dev.kindling.engine.ops;

import dev.kindling.engine.data.NaturalOrder;
import dev.kindling.engine.data.Records;
import dev.kindling.engine.keyed.Combiner;
import dev.kindling.engine.kinds.MapSides;
import dev.kindling.engine.kinds.ShuffledRdd;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Derivation;
import dev.kindling.engine.rdd.KeyPlacer;
import dev.kindling.engine.rdd.PartitionCounts;
import dev.kindling.engine.rdd.Partitioning;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.spark.api.java.function.Function;
import dev.kindling.spark.scala.Tuple2;
import java.util.Iterator;
import java.util.Optional;

/** The transformations that shuffle whole records. */
public record WideOps<T>(Call call, Rdd<T> rdd) {
  public Rdd<T> repartition(int partitions) {
    PartitionCounts.requirePositive(partitions);
    var shuffle = new Shuffle<T>(rdd, new MapSides.RoundRobin<T>(partitions));
    return ShuffledRdd.of(call, shuffle, Optional.empty(), (records, _) -> records);
  }

  /** With a partitioning that stays, equal records are together already, and none is moved. */
  public Rdd<T> distinct(int partitions) {
    Combiner<Integer, Integer> first = Combiner.reducing((kept, _) -> kept);
    if (rdd.partitioning().isPresent() && partitions == rdd.partitionCount()) {
      return ShuffledRdd.inPlace(
              call,
              rdd,
              (records, memory) -> {
                Iterator<Tuple2<T, Integer>> pairs = Records.map(records, WideOps::asKey);
                return Records.map(first.combine(pairs, memory), pair -> pair._1);
              })
          .derive(Derivation.DEDUPLICATED);
    }
    return pairs(asKeys().combine(first, new Partitioning.Hash(partitions))).keys();
  }

  public <K> Rdd<Tuple2<K, Iterable<T>>> groupBy(Function<T, K> key, Partitioning partitioning) {
    return pairs(narrow().keyBy(key)).group(partitioning);
  }

  public <K> Rdd<T> sortBy(Function<T, K> key, boolean ascending, int partitions) {
    return pairs(pairs(narrow().keyBy(key)).sort(NaturalOrder.get(), ascending, partitions))
        .values();
  }

  public Rdd<T> intersection(Rdd<T> other, Partitioning partitioning) {
    return withKeysOf(other, partitioning).keysInBoth();
  }

  /** The records that the other lacks. Under the RDD's own partitioning they are placed by key. */
  public Rdd<T> subtract(Rdd<T> other, Partitioning partitioning) {
    Partitioning placing =
        rdd.isPartitionedBy(partitioning)
            ? new Partitioning.Custom(new ByPairKey(partitioning))
            : partitioning;
    return pairs(withKeysOf(other, placing).subtract()).keys();
  }

  /** The records as the keys of pairs. */
  public PairOps<T, Integer> asKeys() {
    return pairs(narrow().map(WideOps::asKey));
  }

  private JoinOps<T, Integer, Integer> withKeysOf(Rdd<T> other, Partitioning partitioning) {
    return asKeys().with(new WideOps<>(call, other).asKeys().rdd(), partitioning);
  }

  private static <T> Tuple2<T, Integer> asKey(T record) {
    return new Tuple2<>(record, 0);
  }

  private NarrowOps<T> narrow() {
    return new NarrowOps<>(call, rdd);
  }

  private <K, V> PairOps<K, V> pairs(Rdd<Tuple2<K, V>> pairs) {
    return new PairOps<>(call, pairs);
  }

  private record ByPairKey(Partitioning keys) implements KeyPlacer {
    @Override
    public int numPartitions() {
      return keys.numPartitions();
    }

    @Override
    public int getPartition(Object record) {
      return keys.getPartition(record instanceof Tuple2<?, ?> pair ? pair._1 : record);
    }
  }
}
