package dev.kindling.spark.api.java;

import static dev.kindling.spark.api.java.Bridge.defaultPartitioner;
import static dev.kindling.spark.api.java.Bridge.doubles;
import static dev.kindling.spark.api.java.Bridge.only;
import static dev.kindling.spark.api.java.Bridge.pairs;
import static dev.kindling.spark.api.java.Bridge.plain;

import dev.kindling.engine.data.NaturalOrder;
import dev.kindling.engine.files.PartFiles;
import dev.kindling.engine.ops.Actions;
import dev.kindling.engine.pipe.Command;
import dev.kindling.engine.pipe.PipedRdd;
import dev.kindling.engine.rdd.Partitioning;
import dev.kindling.engine.stats.Approximations;
import dev.kindling.engine.stats.DistinctCounts;
import dev.kindling.engine.trace.Collected;
import dev.kindling.spark.Partition;
import dev.kindling.spark.Partitioner;
import dev.kindling.spark.Partitioners;
import dev.kindling.spark.SparkContext;
import dev.kindling.spark.TaskContext;
import dev.kindling.spark.api.java.function.DoubleFlatMapFunction;
import dev.kindling.spark.api.java.function.DoubleFunction;
import dev.kindling.spark.api.java.function.FlatMapFunction;
import dev.kindling.spark.api.java.function.FlatMapFunction2;
import dev.kindling.spark.api.java.function.Function;
import dev.kindling.spark.api.java.function.Function2;
import dev.kindling.spark.api.java.function.PairFlatMapFunction;
import dev.kindling.spark.api.java.function.PairFunction;
import dev.kindling.spark.api.java.function.VoidFunction;
import dev.kindling.spark.partial.BoundedDouble;
import dev.kindling.spark.partial.PartialResult;
import dev.kindling.spark.rdd.RDD;
import dev.kindling.spark.storage.StorageLevel;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What RDDs of records and RDDs of pairs both can do. */
@SuppressWarnings("TypeParameterNaming") // They have Spark's names.
public interface JavaRDDLike<T, This extends JavaRDDLike<T, This>> extends Serializable {
  RDD<T> rdd();

  This wrapRDD(RDD<T> rdd);

  default SparkContext context() {
    return rdd().context();
  }

  default int id() {
    return rdd().id();
  }

  default @Nullable String name() {
    return rdd().name();
  }

  /** Runs no job, but lists the input files. */
  default int getNumPartitions() {
    return rdd().getNumPartitions();
  }

  default List<Partition> partitions() {
    return List.of(rdd().partitions());
  }

  /** What is known to have placed the keys, if anything. */
  default Optional<Partitioner> partitioner() {
    return Optional.ofNullable(
        rdd().lineage().partitioning().map(Partitioners::toApi).orElse(null));
  }

  default StorageLevel getStorageLevel() {
    return rdd().getStorageLevel();
  }

  /** The lineage as text, one step to the right at each shuffle. */
  default String toDebugString() {
    return rdd().toDebugString();
  }

  /** Has it saved after its first job, and its lineage dropped. The context must have a folder. */
  default void checkpoint() {
    rdd().checkpoint();
  }

  default boolean isCheckpointed() {
    return rdd().isCheckpointed();
  }

  /** The folder that it has been saved in. A local checkpoint has none. */
  default Optional<String> getCheckpointFile() {
    return Optional.ofNullable(rdd().lineage().checkpointFile().orElse(null));
  }

  /** Narrow: one result for each record. */
  default <R> JavaRDD<R> map(Function<T, R> function) {
    return plain(this, rdd().narrow("map").map(function));
  }

  /** Narrow: one pair for each record. */
  default <K, V> JavaPairRDD<K, V> mapToPair(PairFunction<T, K, V> function) {
    return pairs(this, rdd().narrow("mapToPair").map(function::call));
  }

  /** Narrow: one number for each record. */
  default JavaDoubleRDD mapToDouble(DoubleFunction<T> function) {
    return doubles(this, rdd().narrow("mapToDouble").map(function::call));
  }

  /** Narrow: any count of numbers for each record. */
  default JavaDoubleRDD flatMapToDouble(DoubleFlatMapFunction<T> function) {
    return doubles(this, rdd().narrow("flatMapToDouble").flatMap(function::call));
  }

  /** Narrow: any number of results for each record. */
  default <R> JavaRDD<R> flatMap(FlatMapFunction<T, R> function) {
    return plain(this, rdd().narrow("flatMap").flatMap(function));
  }

  /** Narrow: any number of pairs for each record. */
  default <K, V> JavaPairRDD<K, V> flatMapToPair(PairFlatMapFunction<T, K, V> function) {
    return pairs(this, rdd().narrow("flatMapToPair").flatMap(function::call));
  }

  /** Narrow: calls the function once for each partition. */
  default <R> JavaRDD<R> mapPartitions(FlatMapFunction<Iterator<T>, R> function) {
    return mapPartitions(function, false);
  }

  /** Narrow: calls the function once for each partition, and may promise that it keeps the keys. */
  default <R> JavaRDD<R> mapPartitions(
      FlatMapFunction<Iterator<T>, R> function, boolean preservesPartitioning) {
    return plain(
        this,
        rdd()
            .narrow("mapPartitions")
            .opaque(preservesPartitioning, (records, _) -> function.call(records)));
  }

  /** Narrow: calls the function once for each partition. */
  default <K, V> JavaPairRDD<K, V> mapPartitionsToPair(
      PairFlatMapFunction<Iterator<T>, K, V> function) {
    return mapPartitionsToPair(function, false);
  }

  /** Narrow: calls the function once for each partition, and may promise that it keeps the keys. */
  default <K, V> JavaPairRDD<K, V> mapPartitionsToPair(
      PairFlatMapFunction<Iterator<T>, K, V> function, boolean preservesPartitioning) {
    return pairs(
        this,
        rdd()
            .narrow("mapPartitionsToPair")
            .opaque(preservesPartitioning, (records, _) -> function.call(records)));
  }

  /** Narrow: calls the function once for each partition. */
  default JavaDoubleRDD mapPartitionsToDouble(DoubleFlatMapFunction<Iterator<T>> function) {
    return mapPartitionsToDouble(function, false);
  }

  /** Narrow: calls the function once for each partition. Numbers have no keys to keep. */
  default JavaDoubleRDD mapPartitionsToDouble(
      DoubleFlatMapFunction<Iterator<T>> function, boolean preservesPartitioning) {
    return doubles(
        this,
        rdd()
            .narrow("mapPartitionsToDouble")
            .opaque(false, (records, _) -> function.call(records)));
  }

  /** Narrow: calls the function once for each partition, with its number. */
  default <R> JavaRDD<R> mapPartitionsWithIndex(
      Function2<Integer, Iterator<T>, Iterator<R>> function, boolean preservesPartitioning) {
    return plain(
        this,
        rdd()
            .narrow("mapPartitionsWithIndex")
            .opaque(
                preservesPartitioning, (records, partition) -> function.call(partition, records)));
  }

  /** Narrow: pipes each partition through a command, which is cut into words at white space. */
  default JavaRDD<String> pipe(String command) {
    return pipe(Command.wordsOf(command));
  }

  /**
   * Narrow: starts a program for each partition, feeds it the records as lines and gives its own.
   */
  default JavaRDD<String> pipe(List<String> command) {
    return pipe(command, Map.of());
  }

  /** Narrow: pipes each partition through a program that also has these environment variables. */
  default JavaRDD<String> pipe(List<String> command, Map<String, String> environment) {
    return pipe(command, environment, false, Command.BUFFER_SIZE);
  }

  /** Narrow: pipes each partition through a program, which may get a folder of its own. */
  default JavaRDD<String> pipe(
      List<String> command, Map<String, String> environment, boolean ownFolder, int bufferSize) {
    return pipe(command, environment, ownFolder, bufferSize, Charset.defaultCharset().name());
  }

  /** Narrow: pipes each partition through a program that reads and writes this encoding. */
  default JavaRDD<String> pipe(
      List<String> command,
      Map<String, String> environment,
      boolean ownFolder,
      int bufferSize,
      String encoding) {
    var program =
        new Command(command, environment, ownFolder, bufferSize, Charset.forName(encoding));
    return plain(this, new PipedRdd<>(context().beginCall("pipe"), rdd().lineage(), program));
  }

  /** Narrow: each partition as one list. */
  default JavaRDD<List<T>> glom() {
    return plain(this, rdd().narrow("glom").glom());
  }

  /** Narrow: each record under the key that the function gives it. */
  default <K> JavaPairRDD<K, T> keyBy(Function<T, K> key) {
    return pairs(this, rdd().narrow("keyBy").keyBy(key));
  }

  /** Narrow: every pair of a record from here and one from there. */
  default <U> JavaPairRDD<T, U> cartesian(JavaRDDLike<U, ?> other) {
    return pairs(this, rdd().narrow("cartesian").cartesian(other.rdd().lineage()));
  }

  /** Narrow: pairs records by position. Both RDDs must have the same sizes of partitions. */
  default <U> JavaPairRDD<T, U> zip(JavaRDDLike<U, ?> other) {
    return pairs(this, rdd().narrow("zip").zip(other.rdd().lineage()));
  }

  /** Narrow: calls the function with the two partitions of each number. */
  default <U, R> JavaRDD<R> zipPartitions(
      JavaRDDLike<U, ?> other, FlatMapFunction2<Iterator<T>, Iterator<U>, R> function) {
    return plain(
        this, rdd().narrow("zipPartitions").zipPartitions(other.rdd().lineage(), function));
  }

  /** Narrow, but runs a job to count the partitions: each record with its position. */
  default JavaPairRDD<T, Long> zipWithIndex() {
    return pairs(this, rdd().narrow("zipWithIndex").zipWithIndex());
  }

  /** Narrow: each record with a number of its own. Some numbers are left out. */
  default JavaPairRDD<T, Long> zipWithUniqueId() {
    return pairs(this, rdd().narrow("zipWithUniqueId").zipWithUniqueId());
  }

  /** Wide: gathers the records under the keys that the function gives them. */
  default <K> JavaPairRDD<K, Iterable<T>> groupBy(Function<T, K> key) {
    return pairs(
        this, rdd().wide("groupBy").groupBy(key, Partitioners.toEngine(defaultPartitioner(this))));
  }

  /** Wide: gathers the records by key, into so many partitions. */
  default <K> JavaPairRDD<K, Iterable<T>> groupBy(Function<T, K> key, int partitions) {
    return pairs(this, rdd().wide("groupBy").groupBy(key, new Partitioning.Hash(partitions)));
  }

  /** Action: all records, in the order of their partitions. */
  default List<T> collect() {
    return Collected.from(rdd().lineage(), rdd().action("collect").collect());
  }

  /** Action: the records of each of these partitions. */
  @SuppressWarnings("unchecked")
  default List<T>[] collectPartitions(int[] partitions) {
    return (List<T>[])
        rdd().action("collectPartitions").collect(partitions).toArray(List<?>[]::new);
  }

  /** Action: one partition's records. Spark keeps this for its own tasks; here it runs a job. */
  default Iterator<T> iterator(Partition partition, @Nullable TaskContext task) {
    return rdd().action("iterator").collect(new int[] {partition.index()}).getFirst().iterator();
  }

  /** Action: all records, with one job for each partition as the iterator gets to it. */
  default Iterator<T> toLocalIterator() {
    return rdd().action("toLocalIterator").localIterator();
  }

  /** Action: the number of records. */
  default long count() {
    return rdd().count();
  }

  /** Action: the count as far as it is known after so many milliseconds, at 95% confidence. */
  default PartialResult<BoundedDouble> countApprox(long timeout) {
    return countApprox(timeout, Approximations.DEFAULT_CONFIDENCE);
  }

  /** Action: the count as far as it is known after so many milliseconds. */
  default PartialResult<BoundedDouble> countApprox(long timeout, double confidence) {
    return new Approximations(timeout, confidence).count(rdd().action("countApprox"));
  }

  /** Action: how often each record occurs, as far as is known in time, at 95% confidence. */
  default PartialResult<Map<T, BoundedDouble>> countByValueApprox(long timeout) {
    return countByValueApprox(timeout, Approximations.DEFAULT_CONFIDENCE);
  }

  /** Action, with no shuffle: how often each record occurs, as far as is known in time. */
  default PartialResult<Map<T, BoundedDouble>> countByValueApprox(long timeout, double confidence) {
    return new Approximations(timeout, confidence)
        .countBy(rdd().action("countByValueApprox"), record -> record);
  }

  /** Action: about how many distinct records there are, within this relative error. */
  default long countApproxDistinct(double relativeError) {
    return DistinctCounts.within(relativeError).count(rdd().action("countApproxDistinct"));
  }

  /** Action, with a shuffle: how often each record occurs. */
  default Map<T, Long> countByValue() {
    return rdd()
        .wide("countByValue")
        .asKeys()
        .countByKey(
            new Partitioning.Hash(context().configuredParallelism().orElse(getNumPartitions())));
  }

  /** Action: the first record. An empty RDD throws. */
  default T first() {
    return only(rdd().action("first").take(1));
  }

  /** Action: the first records. It reads one partition, and more in further jobs if it must. */
  default List<T> take(int count) {
    return Collected.from(rdd().lineage(), rdd().action("take").take(count));
  }

  /** Action: so many random records, with a random seed. */
  default List<T> takeSample(boolean withReplacement, int count) {
    return takeSample(withReplacement, count, Bridge.anySeed());
  }

  /** Action, in two jobs: so many random records, in random order. */
  default List<T> takeSample(boolean withReplacement, int count, long seed) {
    return Collected.from(
        rdd().lineage(), Bridge.sampling(this, "takeSample").take(withReplacement, count, seed));
  }

  /** Action: whether there is no record. */
  default boolean isEmpty() {
    return rdd().action("isEmpty").take(1).isEmpty();
  }

  /** Action: the least records, the least first. */
  default List<T> takeOrdered(int count) {
    return takeOrdered(count, NaturalOrder.get());
  }

  /** Action: the least records in this order, the least first. */
  default List<T> takeOrdered(int count, Comparator<T> order) {
    return Collected.from(
        rdd().lineage(), rdd().action("takeOrdered").takeOrdered(count, order, false));
  }

  /** Action: the greatest records, the greatest first. */
  default List<T> top(int count) {
    return top(count, NaturalOrder.get());
  }

  /** Action: the greatest records in this order, the greatest first. */
  default List<T> top(int count, Comparator<T> order) {
    return Collected.from(rdd().lineage(), rdd().action("top").takeOrdered(count, order, true));
  }

  /** Action: the least record. An empty RDD throws. */
  default T min(Comparator<T> order) {
    return only(rdd().action("min").reduce((a, b) -> order.compare(a, b) <= 0 ? a : b));
  }

  /** Action: the greatest record. An empty RDD throws. */
  default T max(Comparator<T> order) {
    return only(rdd().action("max").reduce((a, b) -> order.compare(a, b) >= 0 ? a : b));
  }

  /**
   * Action: all records as one, by an associative and commutative function. An empty RDD throws.
   */
  default T reduce(Function2<T, T, T> function) {
    return only(rdd().action("reduce").reduce(function));
  }

  /**
   * Action: all records as one. The zero is used once in each partition, and once more to merge.
   */
  default T fold(T zero, Function2<T, T, T> function) {
    return rdd().action("fold").aggregate(zero, function, function);
  }

  /** Action: like {@link #fold}, with a result of another type. */
  default <R> R aggregate(R zero, Function2<R, T, R> add, Function2<R, R, R> merge) {
    return rdd().action("aggregate").aggregate(zero, add, merge);
  }

  /** Action: like {@link #reduce}, in a tree of depth 2. */
  default T treeReduce(Function2<T, T, T> function) {
    return treeReduce(function, 2);
  }

  /** Action: like {@link #reduce}, but many partitions are first merged in rounds of shuffles. */
  default T treeReduce(Function2<T, T, T> function, int depth) {
    return only(Bridge.tree(this, "treeReduce").reduce(function, depth));
  }

  /** Action: like {@link #aggregate}, in a tree of depth 2. */
  default <R> R treeAggregate(R zero, Function2<R, T, R> add, Function2<R, R, R> merge) {
    return treeAggregate(zero, add, merge, 2);
  }

  /**
   * Action: like {@link #aggregate}, but many partitions are first merged in rounds of shuffles.
   */
  default <R> R treeAggregate(R zero, Function2<R, T, R> add, Function2<R, R, R> merge, int depth) {
    return treeAggregate(zero, add, merge, depth, false);
  }

  /** Action: the same, and a task may do the last merge, so that the driver gets one value. */
  default <R> R treeAggregate(
      R zero, Function2<R, T, R> add, Function2<R, R, R> merge, int depth, boolean endsInTask) {
    return Bridge.tree(this, "treeAggregate").aggregate(zero, add, merge, depth, endsInTask);
  }

  /** Action: calls the function for each record, in tasks. */
  default void foreach(VoidFunction<T> function) {
    rdd().action("foreach").foreach(function);
  }

  /** Action: calls the function for each partition, in tasks. */
  default void foreachPartition(VoidFunction<Iterator<T>> function) {
    rdd().action("foreachPartition").foreachPartition(function);
  }

  /** Action: {@link #count}, while the caller goes on. */
  default JavaFutureAction<Long> countAsync() {
    return AsyncAction.start(rdd().action("countAsync"), Actions::count);
  }

  /** Action: {@link #collect}, while the caller goes on. */
  default JavaFutureAction<List<T>> collectAsync() {
    return AsyncAction.start(rdd().action("collectAsync"), Actions::collect);
  }

  /** Action: {@link #take}, while the caller goes on. */
  default JavaFutureAction<List<T>> takeAsync(int count) {
    return AsyncAction.start(rdd().action("takeAsync"), actions -> actions.takeAsAsync(count));
  }

  /** Action: {@link #foreach}, while the caller goes on. */
  default JavaFutureAction<Void> foreachAsync(VoidFunction<T> function) {
    return AsyncAction.run(rdd().action("foreachAsync"), actions -> actions.foreach(function));
  }

  /** Action: {@link #foreachPartition}, while the caller goes on. */
  default JavaFutureAction<Void> foreachPartitionAsync(VoidFunction<Iterator<T>> function) {
    return AsyncAction.run(
        rdd().action("foreachPartitionAsync"), actions -> actions.foreachPartition(function));
  }

  /** Action: writes a new folder, with a file for each partition and a line for each record. */
  default void saveAsTextFile(String path) {
    PartFiles.saveText(rdd().action("saveAsTextFile"), path);
  }

  /** Action: writes a new folder, with a file of serialized records for each partition. */
  default void saveAsObjectFile(String path) {
    PartFiles.saveObjects(rdd().action("saveAsObjectFile"), path);
  }
}
