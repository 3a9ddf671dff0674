package dev.kindling.spark;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.files.AddedFiles;
import dev.kindling.engine.files.InputPaths;
import dev.kindling.engine.files.TextFileRdd;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.spark.rdd.RDD;
import dev.kindling.spark.status.StatusBoard;
import dev.kindling.spark.util.AccumulatorV2;
import dev.kindling.spark.util.CollectionAccumulator;
import dev.kindling.spark.util.DoubleAccumulator;
import dev.kindling.spark.util.LongAccumulator;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.UUID;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A view of the JVM's one cluster, with its own settings. There may be any number, and stopping one
 * leaves the cluster and all RDDs working.
 */
public class SparkContext {
  private static final String VERSION = "4.3.0";

  private static volatile @Nullable SparkContext latest;

  private final ContextSettings settings;
  private final @Nullable ClassLoader maker = Thread.currentThread().getContextClassLoader();
  private final long startTime = System.currentTimeMillis();
  private final JobProperties properties = new JobProperties();
  private final Set<Rdd<?>> everPersisted = Collections.newSetFromMap(new WeakHashMap<>());
  private volatile boolean stopped;
  private volatile @Nullable Path checkpointFolder;

  public SparkContext() {
    this(new SparkConf());
  }

  public SparkContext(String master, String appName) {
    this(master, appName, new SparkConf());
  }

  public SparkContext(String master, String appName, SparkConf conf) {
    this(conf.clone().setMaster(master).setAppName(appName));
  }

  @SuppressWarnings("StaticAssignmentInConstructor") // Spark's getOrCreate finds a context so.
  public SparkContext(SparkConf conf) {
    ActiveCluster.requireDriver();
    settings = new ContextSettings(conf);
    // A bad master or count fails here, as on Spark.
    settings.defaultParallelism();
    if (conf.contains("spark.serializer")) {
      System.err.println(
          "The embedded engine does not use spark.serializer: records must be Serializable.");
    }
    configuredJars().forEach(this::addJar);
    latest = this;
  }

  public static SparkContext getOrCreate() {
    return getOrCreate(new SparkConf());
  }

  /**
   * The latest context, or a new one with these settings if that has been stopped, or has another
   * master or parallelism. A program never gets one that was made before it started.
   */
  public static synchronized SparkContext getOrCreate(SparkConf conf) {
    SparkContext current = latest;
    return current != null && current.isActiveForCaller() && current.settings.suit(conf)
        ? current
        : new SparkContext(conf);
  }

  /** A copy of its settings. */
  public SparkConf getConf() {
    return settings.current();
  }

  public String master() {
    return getConf().get(ContextSettings.MASTER);
  }

  public String appName() {
    return getConf().get(ContextSettings.NAME);
  }

  public String applicationId() {
    return "local-" + startTime;
  }

  public long startTime() {
    return startTime;
  }

  /** The version of Spark whose API and behaviour this follows. */
  public String version() {
    return VERSION;
  }

  public boolean isLocal() {
    return true;
  }

  public RDD<String> textFile(String path, int minPartitions) {
    return RDD.of(this, new TextFileRdd(beginCall("textFile"), path, minPartitions));
  }

  public int defaultParallelism() {
    return settings.defaultParallelism();
  }

  public int defaultMinPartitions() {
    return Math.min(defaultParallelism(), 2);
  }

  /** Sets the level of what the program logs. The engine itself logs nothing. */
  public void setLogLevel(String level) {
    LogLevel.set(level);
  }

  public String sparkUser() {
    return requireNonNullElse(System.getenv("SPARK_USER"), System.getProperty("user.name"));
  }

  public void addFile(String path) {
    addFile(path, false);
  }

  /** Copies a file, or if allowed a folder, to where {@link SparkFiles} finds it. */
  public void addFile(String path, boolean recursive) {
    SparkFiles.add(path, recursive);
  }

  /** Lets later tasks load from a jar. As on Spark, one that is missing gets only a warning. */
  public void addJar(String path) {
    try {
      host().addJar(AddedFiles.find(path));
    } catch (FileNotFoundException | UnsupportedOperationException e) {
      System.err.println("The jar is not added. " + e.getMessage());
    }
  }

  /** The jars that its settings name. Not part of Spark's API. */
  public List<String> configuredJars() {
    return Stream.of(getConf().get("spark.jars", "").split(","))
        .filter(jar -> !jar.isBlank())
        .toList();
  }

  public LongAccumulator longAccumulator() {
    return registered(new LongAccumulator(), null);
  }

  public LongAccumulator longAccumulator(String name) {
    return registered(new LongAccumulator(), name);
  }

  public DoubleAccumulator doubleAccumulator() {
    return registered(new DoubleAccumulator(), null);
  }

  public DoubleAccumulator doubleAccumulator(String name) {
    return registered(new DoubleAccumulator(), name);
  }

  public <T> CollectionAccumulator<T> collectionAccumulator() {
    return registered(new CollectionAccumulator<>(), null);
  }

  public <T> CollectionAccumulator<T> collectionAccumulator(String name) {
    return registered(new CollectionAccumulator<>(), name);
  }

  /** Lets tasks add to the accumulator. */
  public void register(AccumulatorV2<?, ?> accumulator) {
    registered(accumulator, null);
  }

  /** Names the accumulator, and lets tasks add to it. */
  public void register(AccumulatorV2<?, ?> accumulator, String name) {
    registered(accumulator, name);
  }

  /**
   * Says something of the jobs that this thread starts, which their tasks can read. Null unsays it.
   */
  public void setLocalProperty(String key, @Nullable String value) {
    properties.set(key, value);
  }

  public @Nullable String getLocalProperty(String key) {
    return properties.all().get(key);
  }

  /** Gives this thread's jobs a description, which the pictures show. */
  public void setJobDescription(@Nullable String description) {
    setLocalProperty(JobProperties.DESCRIPTION, description);
  }

  /** Puts this thread's jobs into a group, which can be cancelled as one. */
  public void setJobGroup(String group, @Nullable String description, boolean interruptOnCancel) {
    setLocalProperty(JobProperties.GROUP, group);
    setJobDescription(description);
    setInterruptOnCancel(interruptOnCancel);
  }

  public void clearJobGroup() {
    Stream.of(JobProperties.GROUP, JobProperties.DESCRIPTION, JobProperties.INTERRUPT)
        .forEach(key -> setLocalProperty(key, null));
  }

  /** Only notes the wish: the embedded engine always interrupts a task that it cancels. */
  public void setInterruptOnCancel(boolean interrupt) {
    setLocalProperty(JobProperties.INTERRUPT, String.valueOf(interrupt));
  }

  /** Tags this thread's jobs. Unlike groups, a job can have many. */
  public void addJobTag(String tag) {
    properties.setTag(tag, true);
  }

  public void removeJobTag(String tag) {
    properties.setTag(tag, false);
  }

  public void clearJobTags() {
    properties.clearTags();
  }

  /** This thread's tags. Not part of Spark's API. */
  public Set<String> jobTags() {
    return JobProperties.tagsIn(properties.all());
  }

  /** Has this thread's RDDs print these words in place of the call that made them. */
  public void setCallSite(String site) {
    setLocalProperty(Call.LABEL, site);
  }

  public void clearCallSite() {
    setLocalProperty(Call.LABEL, null);
  }

  public void cancelJobGroup(String group) {
    cancelJobGroup(group, "with its group " + group);
  }

  /** Fails the group's running jobs, with the reason in their message. */
  public void cancelJobGroup(String group, String reason) {
    ActiveCluster.get()
        .cancelJobs(call -> group.equals(call.properties().get(JobProperties.GROUP)), reason);
  }

  public void cancelJobsWithTag(String tag) {
    cancelJobsWithTag(tag, "for its tag " + tag);
  }

  /** Fails the running jobs that have the tag, with the reason in their message. */
  public void cancelJobsWithTag(String tag, String reason) {
    JobProperties.requireTag(tag);
    ActiveCluster.get()
        .cancelJobs(call -> JobProperties.tagsIn(call.properties()).contains(tag), reason);
  }

  public void cancelAllJobs() {
    ActiveCluster.get().cancelJobs();
  }

  public boolean isStopped() {
    return stopped;
  }

  /** Makes {@link #getOrCreate} pass it over. */
  public void stop() {
    stopped = true;
  }

  /** Starts a call of the API method with this name. Not part of Spark's API. */
  public Call beginCall(String name) {
    ActiveCluster.requireDriver();
    Call call = ActiveCluster.get().call(name, properties.all(), settings::all);
    String group = getLocalProperty(JobProperties.GROUP);
    if (group != null) {
      StatusBoard status = host().status();
      call.onJobStart(id -> status.putInGroup(id, group));
    }
    return call;
  }

  /** What its cluster has around it. Not part of Spark's API. */
  public ClusterHost host() {
    return (ClusterHost) ActiveCluster.get().host();
  }

  /** Remembers an RDD that has been persisted, while it is in use. Not part of Spark's API. */
  public synchronized void notePersisted(Rdd<?> rdd) {
    everPersisted.add(rdd);
  }

  /** Those that are still persisted. Not part of Spark's API. */
  public synchronized List<Rdd<?>> persisted() {
    return everPersisted.stream().filter(rdd -> rdd.persistence().keeps()).toList();
  }

  /** Has checkpoints saved in a new folder inside this one. They are never deleted. */
  public void setCheckpointDir(String directory) {
    try {
      checkpointFolder =
          Files.createDirectories(
              InputPaths.local(directory).resolve(UUID.randomUUID().toString()));
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
  }

  /** Where checkpoints are saved, if that has been set. Not part of Spark's API. */
  public @Nullable Path checkpointFolder() {
    return checkpointFolder;
  }

  /** The partition count that settings give shuffles, if they do. Not part of Spark's API. */
  public OptionalInt configuredParallelism() {
    return settings.configuredParallelism();
  }

  private static <A extends AccumulatorV2<?, ?>> A registered(
      A accumulator, @Nullable String name) {
    ActiveCluster.requireDriver();
    accumulator.registerOnDriver(name);
    return accumulator;
  }

  /** Each run of a program has its own class loader, which its threads have as their context's. */
  private boolean isActiveForCaller() {
    ClassLoader caller = Thread.currentThread().getContextClassLoader();
    return !stopped
        && (caller == null
            || Stream.iterate(maker, Objects::nonNull, ClassLoader::getParent)
                .anyMatch(caller::equals));
  }
}
