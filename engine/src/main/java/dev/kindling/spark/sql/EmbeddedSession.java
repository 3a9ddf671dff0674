package dev.kindling.spark.sql;

import dev.kindling.engine.data.LiveSettings;
import dev.kindling.spark.ActiveCluster;
import dev.kindling.spark.SparkConf;
import dev.kindling.spark.SparkContext;
import java.util.NoSuchElementException;

/** A session on the embedded engine. A copy in a task fails when it is used. */
final class EmbeddedSession extends SparkSession {
  private static final long serialVersionUID = 1;

  private final transient SparkContext context;
  private final transient Settings settings;

  EmbeddedSession(SparkContext context) {
    this.context = context;
    settings = new Settings(context.getConf());
  }

  @Override
  public SparkContext sparkContext() {
    ActiveCluster.requireDriver();
    return context;
  }

  @Override
  public RuntimeConfig conf() {
    ActiveCluster.requireDriver();
    return settings;
  }

  @Override
  public String version() {
    return sparkContext().version();
  }

  @Override
  public void close() {
    sparkContext().stop();
  }

  private static final class Settings extends RuntimeConfig {
    private final LiveSettings settings;

    Settings(SparkConf conf) {
      settings = new LiveSettings(conf.getAllAsJavaMap());
    }

    @Override
    public void set(String key, String value) {
      settings.set(key, value);
    }

    @Override
    public String get(String key) {
      String value = settings.all().get(key);
      if (value == null) {
        throw new NoSuchElementException(key);
      }
      return value;
    }

    @Override
    public String get(String key, String defaultValue) {
      return settings.all().getOrDefault(key, defaultValue);
    }

    @Override
    public boolean contains(String key) {
      return settings.all().containsKey(key);
    }

    @Override
    public void unset(String key) {
      settings.unset(key);
    }
  }
}
