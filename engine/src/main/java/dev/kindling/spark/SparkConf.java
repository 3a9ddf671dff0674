package dev.kindling.spark;

import static java.util.Objects.requireNonNull;

import dev.kindling.engine.data.LiveSettings;
import dev.kindling.spark.scala.Tuple2;
import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** Settings for a context. The engine acts on the master and {@code spark.default.parallelism}. */
public class SparkConf implements ReadOnlySparkConf, Cloneable, Serializable {
  private static final long serialVersionUID = 1;

  private final Map<String, String> settings = new ConcurrentHashMap<>();

  /** Starts with the system properties whose names begin with "spark.". */
  public SparkConf() {
    this(true);
  }

  public SparkConf(boolean loadDefaults) {
    if (loadDefaults) {
      settings.putAll(LiveSettings.systemProperties());
    }
  }

  public SparkConf set(String key, String value) {
    settings.put(requireNonNull(key, "null key"), requireNonNull(value, "null value for " + key));
    return this;
  }

  public SparkConf setIfMissing(String key, String value) {
    return contains(key) ? this : set(key, value);
  }

  public SparkConf setMaster(String master) {
    return set("spark.master", master);
  }

  public SparkConf setAppName(String name) {
    return set("spark.app.name", name);
  }

  public SparkConf setSparkHome(String home) {
    return set("spark.home", home);
  }

  /** Names jars for tasks to load from. */
  public SparkConf setJars(String[] jars) {
    return set("spark.jars", String.join(",", jars));
  }

  /** Notes a variable for executors. Those of the embedded engine have the kernel's environment. */
  public SparkConf setExecutorEnv(String variable, String value) {
    return set("spark.executorEnv." + variable, value);
  }

  /** Notes the classes. The engine needs no registration to copy them. */
  public SparkConf registerKryoClasses(Class<?>[] classes) {
    return set(
        "spark.kryo.classesToRegister",
        Arrays.stream(classes).map(Class::getName).collect(Collectors.joining(",")));
  }

  public SparkConf remove(String key) {
    settings.remove(key);
    return this;
  }

  @Override
  public boolean contains(String key) {
    return settings.containsKey(key);
  }

  @Override
  public String get(String key) {
    String value = settings.get(key);
    if (value == null) {
      throw new NoSuchElementException(key);
    }
    return value;
  }

  @Override
  public String get(String key, String defaultValue) {
    return settings.getOrDefault(key, defaultValue);
  }

  @Override
  public int getInt(String key, int defaultValue) {
    return contains(key) ? Integer.parseInt(get(key).strip()) : defaultValue;
  }

  @Override
  public long getLong(String key, long defaultValue) {
    return contains(key) ? Long.parseLong(get(key).strip()) : defaultValue;
  }

  @Override
  public double getDouble(String key, double defaultValue) {
    return contains(key) ? Double.parseDouble(get(key)) : defaultValue;
  }

  @Override
  public boolean getBoolean(String key, boolean defaultValue) {
    return contains(key) ? Boolean.parseBoolean(get(key).strip()) : defaultValue;
  }

  @SuppressWarnings("unchecked")
  @Override
  public Tuple2<String, String>[] getAll() {
    return (Tuple2<String, String>[])
        new TreeMap<>(settings)
            .entrySet().stream()
                .map(entry -> new Tuple2<>(entry.getKey(), entry.getValue()))
                .toArray(Tuple2<?, ?>[]::new);
  }

  @Override
  public Map<String, String> getAllAsJavaMap() {
    return new HashMap<>(settings);
  }

  /** All settings, one to a line. */
  public String toDebugString() {
    return Arrays.stream(getAll())
        .map(setting -> setting._1 + "=" + setting._2)
        .collect(Collectors.joining("\n"));
  }

  @Override
  public SparkConf clone() {
    var copy = new SparkConf(false);
    copy.settings.putAll(settings);
    return copy;
  }
}
