package dev.kindling.spark.api.java;

import dev.kindling.engine.checkpoint.FileCheckpoint;
import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.files.BinaryFilesRdd;
import dev.kindling.engine.files.FixedRecordsRdd;
import dev.kindling.engine.files.InputPaths;
import dev.kindling.engine.files.ObjectFileRdd;
import dev.kindling.engine.files.TextFileRdd;
import dev.kindling.engine.files.WholeFilesRdd;
import dev.kindling.engine.kinds.CollectionRdd;
import dev.kindling.engine.kinds.EmptyRdd;
import dev.kindling.engine.kinds.UnionRdd;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.spark.ReadOnlySparkConf;
import dev.kindling.spark.SparkConf;
import dev.kindling.spark.SparkContext;
import dev.kindling.spark.SparkEnv;
import dev.kindling.spark.broadcast.Broadcast;
import dev.kindling.spark.input.PortableDataStream;
import dev.kindling.spark.rdd.RDD;
import dev.kindling.spark.resource.ResourceInformation;
import dev.kindling.spark.scala.Tuple2;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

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

  public JavaSparkContext(String master, String appName, @Nullable String sparkHome, String jar) {
    this(master, appName, sparkHome, new String[] {jar});
  }

  public JavaSparkContext(
      String master, String appName, @Nullable String sparkHome, String[] jars) {
    this(master, appName, sparkHome, jars, Map.of());
  }

  public JavaSparkContext(
      String master,
      String appName,
      @Nullable String sparkHome,
      String[] jars,
      Map<String, String> environment) {
    var conf = new SparkConf().setJars(jars);
    if (sparkHome != null) {
      conf.setSparkHome(sparkHome);
    }
    environment.forEach(conf::setExecutorEnv);
    this(master, appName, conf);
  }

  /** The jar that a class was loaded from, or none if it was not in one. */
  public static String[] jarOfClass(Class<?> type) {
    String url =
        String.valueOf(type.getResource("/" + type.getName().replace('.', '/') + ".class"));
    String inJar = "jar:file:";
    return url.startsWith(inJar)
        ? new String[] {url.substring(inJar.length(), url.indexOf('!'))}
        : new String[0];
  }

  public static String[] jarOfObject(Object value) {
    return jarOfClass(value.getClass());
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

  public ReadOnlySparkConf getReadOnlyConf() {
    return getConf();
  }

  public Optional<String> getSparkHome() {
    return Optional.ofNullable(
        getConf().getAllAsJavaMap().getOrDefault("spark.home", System.getenv("SPARK_HOME")));
  }

  public String sparkUser() {
    return context.sparkUser();
  }

  /** The jars that it was made with. */
  public List<String> jars() {
    return context.configuredJars();
  }

  /** The driver has no device such as a GPU. */
  public Map<String, ResourceInformation> resources() {
    return Map.of();
  }

  public SparkEnv env() {
    return SparkEnv.get();
  }

  public JavaSparkStatusTracker statusTracker() {
    return new JavaSparkStatusTracker(context);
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

  /** The records that {@code saveAsObjectFile} wrote. */
  public <T> JavaRDD<T> objectFile(String path) {
    return objectFile(path, defaultMinPartitions());
  }

  /** The records that {@code saveAsObjectFile} wrote, in about so many partitions or more. */
  public <T> JavaRDD<T> objectFile(String path, int minPartitions) {
    return new JavaRDD<>(
        inContext(
            new ObjectFileRdd<T>(
                context.beginCall("objectFile"), path, minPartitions, context.host())));
  }

  /** The records in a folder that {@code getCheckpointFile} named. */
  public <T> JavaRDD<T> checkpointFile(String path) {
    try {
      return new JavaRDD<>(
          inContext(
              FileCheckpoint.<T>open(context.beginCall("checkpointFile"), InputPaths.local(path))));
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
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

  /** The RDDs that are persisted and still in use, by id. */
  public Map<Integer, JavaRDD<?>> getPersistentRDDs() {
    Map<Integer, JavaRDD<?>> byId = new TreeMap<>();
    context.persisted().forEach(rdd -> byId.put(rdd.id(), inContext(rdd).toJavaRDD()));
    return Collections.unmodifiableMap(byId);
  }

  /** Has checkpoints saved in a new folder inside this one. */
  public void setCheckpointDir(String directory) {
    context.setCheckpointDir(directory);
  }

  public Optional<String> getCheckpointDir() {
    Path folder = context.checkpointFolder();
    return folder == null ? Optional.empty() : Optional.of("file:" + folder);
  }

  /** Copies a file to where {@code SparkFiles.get} finds it. */
  public void addFile(String path) {
    context.addFile(path);
  }

  /** The same, and with {@code recursive} it may be a folder. */
  public void addFile(String path, boolean recursive) {
    context.addFile(path, recursive);
  }

  /** Lets later tasks load from a jar. */
  public void addJar(String path) {
    context.addJar(path);
  }

  /** Says something of the jobs that this thread starts, which their tasks can read. */
  public void setLocalProperty(String key, @Nullable String value) {
    context.setLocalProperty(key, value);
  }

  public @Nullable String getLocalProperty(String key) {
    return context.getLocalProperty(key);
  }

  public void setJobDescription(@Nullable String description) {
    context.setJobDescription(description);
  }

  public void setCallSite(String site) {
    context.setCallSite(site);
  }

  public void clearCallSite() {
    context.clearCallSite();
  }

  /** Puts this thread's jobs into a group, which can be cancelled as one. */
  public void setJobGroup(String group, @Nullable String description) {
    setJobGroup(group, description, false);
  }

  public void setJobGroup(String group, @Nullable String description, boolean interruptOnCancel) {
    context.setJobGroup(group, description, interruptOnCancel);
  }

  public void clearJobGroup() {
    context.clearJobGroup();
  }

  public void setInterruptOnCancel(boolean interrupt) {
    context.setInterruptOnCancel(interrupt);
  }

  /** Tags this thread's jobs. Unlike groups, a job can have many. */
  public void addJobTag(String tag) {
    context.addJobTag(tag);
  }

  public void removeJobTag(String tag) {
    context.removeJobTag(tag);
  }

  public Set<String> getJobTags() {
    return context.jobTags();
  }

  public void clearJobTags() {
    context.clearJobTags();
  }

  public void cancelJobGroup(String group) {
    context.cancelJobGroup(group);
  }

  public void cancelJobGroup(String group, String reason) {
    context.cancelJobGroup(group, reason);
  }

  public void cancelJobsWithTag(String tag) {
    context.cancelJobsWithTag(tag);
  }

  public void cancelJobsWithTag(String tag, String reason) {
    context.cancelJobsWithTag(tag, reason);
  }

  public void cancelAllJobs() {
    context.cancelAllJobs();
  }

  public void stop() {
    context.stop();
  }

  /** The code matters only to a cluster's manager, and there is none. */
  public void stop(int exitCode) {
    stop();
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
