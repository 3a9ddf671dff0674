package dev.kindling.spark.sql;

import dev.kindling.spark.scala.Option;

/** A session's settings. Those of its context are fixed, whatever is set here later. */
public abstract class RuntimeConfig {
  public abstract void set(String key, String value);

  public void set(String key, boolean value) {
    set(key, Boolean.toString(value));
  }

  public void set(String key, long value) {
    set(key, Long.toString(value));
  }

  /** The value, or a {@link NoSuchElementException}. */
  public abstract String get(String key);

  public abstract String get(String key, String defaultValue);

  public abstract Option<String> getOption(String key);

  /** Those that were set. */
  public abstract dev.kindling.spark.scala.collection.immutable.Map<String, String> getAll();

  public abstract boolean contains(String key);

  public abstract void unset(String key);
}
