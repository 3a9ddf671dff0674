package dev.kindling.spark;

import dev.kindling.spark.scala.Tuple2;
import java.util.Map;

/** Settings that can only be read. */
public interface ReadOnlySparkConf {
  boolean contains(String key);

  /** The value, or a {@link java.util.NoSuchElementException}. */
  String get(String key);

  String get(String key, String defaultValue);

  int getInt(String key, int defaultValue);

  long getLong(String key, long defaultValue);

  double getDouble(String key, double defaultValue);

  boolean getBoolean(String key, boolean defaultValue);

  Tuple2<String, String>[] getAll();

  Map<String, String> getAllAsJavaMap();
}
