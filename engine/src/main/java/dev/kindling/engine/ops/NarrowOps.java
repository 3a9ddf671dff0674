package dev.kindling.engine.ops;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.data.Refusal;
import dev.kindling.engine.kinds.CartesianRdd;
import dev.kindling.engine.kinds.CoalescedRdd;
import dev.kindling.engine.kinds.MappedRdd;
import dev.kindling.engine.kinds.UnionRdd;
import dev.kindling.engine.kinds.ZippedRdd;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Derivation;
import dev.kindling.engine.rdd.PartitionFunction;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.spark.api.java.function.FlatMapFunction;
import dev.kindling.spark.api.java.function.FlatMapFunction2;
import dev.kindling.spark.api.java.function.Function;
import dev.kindling.spark.scala.Tuple2;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.LongStream;

/** The transformations that need no shuffle. */
public record NarrowOps<T>(Call call, Rdd<T> rdd) {
  /** For a function of the user's, of which nothing is known. */
  public <R> Rdd<R> opaque(boolean keepsKeys, PartitionFunction<T, R> function) {
    return mapPartitions(keepsKeys, function).derive(Derivation.OPAQUE);
  }

  /** For a function that makes each record from the one that it read last. */
  public <R> Rdd<R> mapPartitions(boolean keepsKeys, PartitionFunction<T, R> function) {
    return new MappedRdd<>(call, rdd, keepsKeys, function);
  }

  public <R> Rdd<R> map(Function<T, R> function) {
    return mapPartitions(false, (records, _) -> Records.map(records, function));
  }

  public <R> Rdd<R> flatMap(FlatMapFunction<T, R> function) {
    return mapPartitions(false, (records, _) -> Records.flatMap(records, function));
  }

  public Rdd<T> filter(Function<T, Boolean> test) {
    return mapPartitions(true, (records, _) -> Records.filter(records, test));
  }

  public <K> Rdd<Tuple2<K, T>> keyBy(Function<T, K> key) {
    return map(record -> new Tuple2<>(key.call(record), record));
  }

  public Rdd<List<T>> glom() {
    return opaque(
        false, (records, _) -> List.of(Records.toList(records).stream().toList()).iterator());
  }

  public Rdd<T> coalesce(int partitions) {
    return new CoalescedRdd<>(call, rdd, partitions);
  }

  public Rdd<T> union(Rdd<T> other) {
    return UnionRdd.of(call, List.of(rdd, other));
  }

  public <U> Rdd<Tuple2<T, U>> cartesian(Rdd<U> other) {
    return new CartesianRdd<>(call, rdd, other);
  }

  public <U, R> Rdd<R> zipPartitions(
      Rdd<U> other, FlatMapFunction2<Iterator<T>, Iterator<U>, R> function) {
    return new ZippedRdd<>(call, rdd, other, function).derive(Derivation.OPAQUE);
  }

  public <U> Rdd<Tuple2<T, U>> zip(Rdd<U> other) {
    return this.<U, Tuple2<T, U>>zipPartitions(other, InStep::new).derive(Derivation.PAIRED);
  }

  /** Numbers the records. That takes a job, to count those of all partitions but the last. */
  public Rdd<Tuple2<T, Long>> zipWithIndex() {
    List<Long> starts = new ArrayList<>(List.of(0L));
    if (rdd.partitionCount() > 1) {
      for (long size : new Actions<>(call, rdd).sizesOfFirst(rdd.partitionCount() - 1)) {
        starts.add(starts.getLast() + size);
      }
    }
    List<Long> fixedStarts = List.copyOf(starts);
    return mapPartitions(
        false, (records, partition) -> numbered(records, fixedStarts.get(partition), 1));
  }

  public Rdd<Tuple2<T, Long>> zipWithUniqueId() {
    int stride = rdd.partitionCount();
    return mapPartitions(false, (records, partition) -> numbered(records, partition, stride));
  }

  private static <T> Iterator<Tuple2<T, Long>> numbered(
      Iterator<T> records, long start, long stride) {
    Iterator<Long> numbers = LongStream.iterate(start, number -> number + stride).iterator();
    return Records.map(records, record -> new Tuple2<>(record, numbers.next()));
  }

  private record InStep<A, B>(Iterator<A> left, Iterator<B> right)
      implements Iterator<Tuple2<A, B>> {
    @Override
    public boolean hasNext() {
      boolean more = left.hasNext();
      if (more != right.hasNext()) {
        throw new Refusal("Can only zip RDDs with the same number of records in each partition");
      }
      return more;
    }

    @Override
    public Tuple2<A, B> next() {
      return new Tuple2<>(left.next(), right.next());
    }
  }
}
