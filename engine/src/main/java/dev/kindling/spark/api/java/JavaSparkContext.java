package dev.kindling.spark.api.java;

import dev.kindling.engine.files.BinaryFilesRdd;
import dev.kindling.engine.files.FixedRecordsRdd;
import dev.kindling.engine.files.TextFileRdd;
import dev.kindling.engine.files.WholeFilesRdd;
import dev.kindling.engine.kinds.CollectionRdd;
import dev.kindling.engine.kinds.EmptyRdd;
import dev.kindling.engine.kinds.UnionRdd;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.spark.SparkConf;
import dev.kindling.spark.SparkContext;
import dev.kindling.spark.broadcast.Broadcast;
import dev.kindling.spark.input.PortableDataStream;
import dev.kindling.spark.rdd.RDD;
import dev.kindling.spark.scala.Tuple2;
import java.io.Closeable;
import java.util.Arrays;
import java.util.List;

/** Where RDDs come from. It is a view of the JVM's one cluster: closing it leaves that running. */
public class JavaSparkContext implements Closeable {
  private final SparkContext context;

  public JavaSparkContext(SparkContext context) {
    this.context = context;
  }

  public JavaSparkContext() {
    this(new SparkContext());
  }

  public JavaSparkContext(SparkConf conf) {
    this(new SparkContext(conf));
  }

  public JavaSparkContext(String master, String appName) {
    this(new SparkContext(master, appName));
  }

  public JavaSparkContext(String master, String appName, SparkConf conf) {
    this(new SparkContext(master, appName, conf));
  }

  public static JavaSparkContext fromSparkContext(SparkContext context) {
    return new JavaSparkContext(context);
  }

  public static SparkContext toSparkContext(JavaSparkContext context) {
    return context.sc();
  }

  public SparkContext sc() {
    return context;
  }

  /** A copy of its settings. */
  public SparkConf getConf() {
    return context.getConf();
  }

  public String master() {
    return context.master();
  }

  public String appName() {
    return context.appName();
  }

  public String version() {
    return context.version();
  }

  public Long startTime() {
    return context.startTime();
  }

  public Boolean isLocal() {
    return context.isLocal();
  }

  public Integer defaultParallelism() {
    return context.defaultParallelism();
  }

  public Integer defaultMinPartitions() {
    return context.defaultMinPartitions();
  }

  public void setLogLevel(String level) {
    context.setLogLevel(level);
  }

  /** The list's records, in the default number of partitions. */
  public <T> JavaRDD<T> parallelize(List<T> list) {
    return parallelize(list, defaultParallelism());
  }

  /** The list's records, cut into slices of nearly equal length. */
  public <T> JavaRDD<T> parallelize(List<T> list, int slices) {
    return new JavaRDD<>(
        inContext(new CollectionRdd<>(context.beginCall("parallelize"), list, slices)));
  }

  /** The list's pairs, in the default number of partitions. */
  public <K, V> JavaPairRDD<K, V> parallelizePairs(List<Tuple2<K, V>> list) {
    return parallelizePairs(list, defaultParallelism());
  }

  /** The list's pairs, cut into slices of nearly equal length. */
  public <K, V> JavaPairRDD<K, V> parallelizePairs(List<Tuple2<K, V>> list, int slices) {
    return new JavaPairRDD<>(
        inContext(new CollectionRdd<>(context.beginCall("parallelizePairs"), list, slices)));
  }

  /** The list's numbers, in the default number of partitions. */
  public JavaDoubleRDD parallelizeDoubles(List<Double> list) {
    return parallelizeDoubles(list, defaultParallelism());
  }

  /** The list's numbers, cut into slices of nearly equal length. */
  public JavaDoubleRDD parallelizeDoubles(List<Double> list, int slices) {
    return new JavaDoubleRDD(
        inContext(new CollectionRdd<>(context.beginCall("parallelizeDoubles"), list, slices)));
  }

  /** An RDD without partitions. */
  public <T> JavaRDD<T> emptyRDD() {
    return new JavaRDD<>(inContext(new EmptyRdd<T>(context.beginCall("emptyRDD"))));
  }

  /** The lines of a file, a folder, a glob or several of them with commas. An action reads them. */
  public JavaRDD<String> textFile(String path) {
    return textFile(path, defaultMinPartitions());
  }

  /** The lines of text files, cut by bytes into about so many partitions or more. */
  public JavaRDD<String> textFile(String path, int minPartitions) {
    return new JavaRDD<>(
        inContext(new TextFileRdd(context.beginCall("textFile"), path, minPartitions)));
  }

  /** The path and the whole text of each file. */
  public JavaPairRDD<String, String> wholeTextFiles(String path) {
    return wholeTextFiles(path, defaultMinPartitions());
  }

  /** The path and the whole text of each file, packed into about so many partitions. */
  public JavaPairRDD<String, String> wholeTextFiles(String path, int minPartitions) {
    return new JavaPairRDD<>(
        inContext(new WholeFilesRdd(context.beginCall("wholeTextFiles"), path, minPartitions)));
  }

  /** The path of each file, and a way to read it. */
  public JavaPairRDD<String, PortableDataStream> binaryFiles(String path) {
    return binaryFiles(path, defaultMinPartitions());
  }

  /** The path of each file, and a way to read it. Small files share a partition all the same. */
  public JavaPairRDD<String, PortableDataStream> binaryFiles(String path, int minPartitions) {
    int partitions = Math.max(minPartitions, defaultParallelism());
    return new JavaPairRDD<>(
        inContext(
            new BinaryFilesRdd<>(
                context.beginCall("binaryFiles"), path, partitions, PortableDataStream::of)));
  }

  /** Files cut into records of so many bytes. */
  public JavaRDD<byte[]> binaryRecords(String path, int length) {
    return new JavaRDD<>(
        inContext(new FixedRecordsRdd(context.beginCall("binaryRecords"), path, length)));
  }

  /** Narrow: the partitions of all the RDDs. */
  @SafeVarargs
  @SuppressWarnings("varargs")
  public final <T> JavaRDD<T> union(JavaRDD<T>... rdds) {
    return new JavaRDD<>(unionOf(Arrays.asList(rdds)));
  }

  /** Narrow: the partitions of all the RDDs, merged by number if they share a partitioner. */
  @SafeVarargs
  @SuppressWarnings("varargs")
  public final <K, V> JavaPairRDD<K, V> union(JavaPairRDD<K, V>... rdds) {
    return new JavaPairRDD<>(unionOf(Arrays.asList(rdds)));
  }

  /** Narrow: the partitions of all the RDDs. */
  public JavaDoubleRDD union(JavaDoubleRDD... rdds) {
    return new JavaDoubleRDD(unionOf(Arrays.asList(rdds)));
  }

  /** Lets all tasks read one value, which must be serializable, with no copy for each. */
  public <T> Broadcast<T> broadcast(T value) {
    context.beginCall("broadcast").driver().checkSerializable(value);
    return Broadcast.of(value);
  }

  public void cancelAllJobs() {
    context.cancelAllJobs();
  }

  public void stop() {
    context.stop();
  }

  @Override
  public void close() {
    stop();
  }

  private <T> RDD<T> unionOf(List<? extends JavaRDDLike<T, ?>> rdds) {
    if (rdds.isEmpty()) {
      throw new IllegalArgumentException("Union called on no RDDs");
    }
    return inContext(
        UnionRdd.of(
            context.beginCall("union"), rdds.stream().map(part -> part.rdd().lineage()).toList()));
  }

  private <T> RDD<T> inContext(Rdd<T> lineage) {
    return RDD.of(context, lineage);
  }
}
