package dev.kindling.spark;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.PartitionCounts;
import dev.kindling.spark.util.AccumulatorV2;
import dev.kindling.spark.util.CollectionAccumulator;
import dev.kindling.spark.util.DoubleAccumulator;
import dev.kindling.spark.util.LongAccumulator;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A view of the JVM's one cluster, with its own settings. There may be any number, and stopping one
 * leaves the cluster and all RDDs working.
 */
public class SparkContext {
  private static final String VERSION = "4.3.0";
  private static final String DEFAULT_MASTER = "local[4]";
  private static final String PARALLELISM = "spark.default.parallelism";
  private static final Pattern LOCAL_MASTER =
      Pattern.compile("local(?:\\[(\\d{1,9}|\\*)(?:\\s*,\\s*\\d+)?])?");
  private static final Set<String> LOG_LEVELS =
      Set.of("ALL", "DEBUG", "ERROR", "FATAL", "INFO", "OFF", "TRACE", "WARN");

  private static volatile @Nullable SparkContext latest;

  private final SparkConf conf;
  private final int defaultParallelism;
  private final long startTime = System.currentTimeMillis();
  private volatile boolean stopped;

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
    this.conf =
        conf.clone()
            .setIfMissing("spark.master", DEFAULT_MASTER)
            .setIfMissing("spark.app.name", "Kindling");
    defaultParallelism = this.conf.getInt(PARALLELISM, threadsOf(this.conf.get("spark.master")));
    PartitionCounts.requirePositive(defaultParallelism);
    if (conf.contains("spark.serializer")) {
      System.err.println(
          "The embedded engine does not use spark.serializer: records must be Serializable.");
    }
    latest = this;
  }

  public static SparkContext getOrCreate() {
    return getOrCreate(new SparkConf());
  }

  /** The latest context, or a new one with these settings if that has been stopped. */
  public static synchronized SparkContext getOrCreate(SparkConf conf) {
    SparkContext current = latest;
    return current != null && !current.stopped ? current : new SparkContext(conf);
  }

  /** A copy of its settings. */
  public SparkConf getConf() {
    return conf.clone();
  }

  public String master() {
    return conf.get("spark.master");
  }

  public String appName() {
    return conf.get("spark.app.name");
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

  public int defaultParallelism() {
    return defaultParallelism;
  }

  public int defaultMinPartitions() {
    return Math.min(defaultParallelism, 2);
  }

  /** Checks the level's name. The engine logs nothing at any level. */
  public void setLogLevel(String level) {
    if (!LOG_LEVELS.contains(level.toUpperCase(Locale.ROOT))) {
      throw new IllegalArgumentException(
          "Log level " + level + " is not one of " + new TreeSet<>(LOG_LEVELS));
    }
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
    return ActiveCluster.get().call(name);
  }

  /** The partition count that settings give shuffles, if they do. Not part of Spark's API. */
  public OptionalInt configuredParallelism() {
    return conf.contains(PARALLELISM) ? OptionalInt.of(defaultParallelism) : OptionalInt.empty();
  }

  private static <A extends AccumulatorV2<?, ?>> A registered(
      A accumulator, @Nullable String name) {
    ActiveCluster.requireDriver();
    accumulator.registerOnDriver(name);
    return accumulator;
  }

  private static int threadsOf(String master) {
    Matcher local = LOCAL_MASTER.matcher(master);
    if (!local.matches()) {
      throw new UnsupportedOperationException(
          "The embedded engine has only local masters, not " + master + ". Use the Spark engine.");
    }
    String threads = requireNonNullElse(local.group(1), "1");
    return threads.equals("*")
        ? Runtime.getRuntime().availableProcessors()
        : Integer.parseInt(threads);
  }
}
