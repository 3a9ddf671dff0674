package dev.kindling.spark.sql;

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

  public abstract boolean contains(String key);

  public abstract void unset(String key);
}
